// Keeps the live part of a page fresh, and says so when it cannot.
const SECONDS_BETWEEN = 3;

async function refresh(part) {
  let answered = false;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(10000) });
    if (response.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("[data-live]");
      if (fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
      answered = true;
    }
  } catch {
    // Told below.
  }
  document.getElementById("lost").hidden = answered;
}

async function keepFresh(part) {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, (part.dataset.live || SECONDS_BETWEEN) * 1000));
    if (!document.hidden) await refresh(part);
  }
}

const live = document.querySelector("[data-live]");
if (live) keepFresh(live);
