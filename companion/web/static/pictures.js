// Sends each picture as soon as it is chosen, one to a request, so that one failure loses no other.
const form = document.getElementById("pictures");
const report = form.querySelector("output");
const megabytes = form.dataset.megabytes;
const isTooLarge = (file) => file.size > megabytes * 1e6;
let queue = Promise.resolve();
let unsent = 0;

// Returns what went wrong, or nothing. The companion takes the same picture only once.
async function send(file, course) {
  if (isTooLarge(file)) return `The limit for a picture is ${megabytes} MB.`;
  const body = new FormData();
  body.append("file", file);
  body.append("course", course);
  try {
    const response = await fetch(location.href, { method: "POST", body });
    if (response.ok) return "";
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return (page.querySelector("main p") ?? page.body).textContent;
  } catch {
    return "The companion is not answering. Check the Wi-Fi, and that sharing is on.";
  }
}

function enqueue(file, course) {
  const line = report.appendChild(document.createElement("p"));
  line.textContent = `Sending ${file.name}…`;
  unsent += 1;
  queue = queue.then(async () => {
    const trouble = await send(file, course);
    unsent -= 1;
    if (!trouble) return line.remove();
    line.className = "row refused";
    line.textContent = `✕ ${file.name} was not sent. ${trouble}`;
    if (isTooLarge(file)) return;
    // A picture from the camera is kept nowhere else.
    const again = line.appendChild(document.createElement("button"));
    again.textContent = "Try again";
    again.onclick = () => {
      line.remove();
      enqueue(file, course);
    };
  });
}

for (const input of form.querySelectorAll("input[type=file]")) {
  input.addEventListener("change", () => {
    for (const file of input.files) enqueue(file, form.elements.course.value);
    // The name was for these pictures, and not for the next.
    if (input.files.length) form.elements.course.value = "";
    input.value = "";
  });
}
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeunload", (event) => unsent && event.preventDefault());
