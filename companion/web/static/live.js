// Keeps a live page fresh, and says so when it cannot.
const SECONDS_BETWEEN = 3;

async function refresh(main) {
  let answered = false;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(10000) });
    if (response.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("main");
      if (fresh.innerHTML !== main.innerHTML) main.replaceChildren(...fresh.childNodes);
      answered = true;
    }
  } catch {
    // Told below.
  }
  document.getElementById("lost").hidden = answered;
}

async function keepFresh(main) {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, SECONDS_BETWEEN * 1000));
    if (!document.hidden) await refresh(main);
  }
}

const live = document.querySelector("main[data-live]");
if (live) keepFresh(live);
