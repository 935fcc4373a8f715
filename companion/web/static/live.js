// Keeps the live part of a page fresh. When it cannot, it says so, and says only what it knows.
const SECONDS_BETWEEN = 3;
const SECONDS_TO_ANSWER = 15;

const part = document.querySelector("[data-live]");
const banner = document.getElementById("lost");
let shown = part?.innerHTML;
let updated = new Date();
let asking = false;

// Returns why the page could not be refreshed, or nothing if it was.
async function refresh() {
  let response, page;
  try {
    response = await fetch(location.href, { signal: AbortSignal.timeout(SECONDS_TO_ANSWER * 1000) });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    if (!navigator.onLine) return "This phone is offline.";
    // A browser cannot tell these apart.
    return "The companion is not answering. It or its sharing may be off, or this phone may be on another network.";
  }
  if (response.status >= 500) return "The companion met an error while making this page.";
  if (response.headers.has("Sharing-Code")) return "Sharing has a new code. Scan it on the companion, under Phones.";
  const fresh = response.ok && page.querySelector("[data-live]");
  if (!fresh) return page.querySelector("main p")?.textContent ?? "The answer was not this page.";
  if (fresh.innerHTML !== shown) {
    shown = fresh.innerHTML;
    part.replaceChildren(...fresh.childNodes);
  }
  updated = new Date();
}

async function check() {
  if (document.hidden || asking) return;
  asking = true;
  const cause = await refresh();
  asking = false;
  banner.hidden = !cause;
  if (!cause) return;
  const isToday = updated.toDateString() === new Date().toDateString();
  const when = updated.toLocaleString([], { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
  const [since, why] = banner.children;
  say(since, `Not updated since ${when}`);
  say(why, cause);
}

// Writing the same words again would make a screen reader repeat them.
function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

async function keepFresh() {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, (part.dataset.live || SECONDS_BETWEEN) * 1000));
    await check();
  }
}

if (part) {
  for (const change of ["online", "offline", "visibilitychange"]) addEventListener(change, check);
  keepFresh();
}
