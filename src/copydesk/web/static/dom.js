// Small helpers for the page. Text goes in as text; only the server's escaped markup is parsed.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** An element. Strings among the children become text nodes, and falsy ones are left out. */
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const plural = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export function problem(message) {
  return h("p", { className: "notice problem", role: "alert" }, message);
}

let toastTimer;

export function toast(message) {
  $("#toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("#toast").replaceChildren(), 3000 + 50 * message.length);
}

/** Whether a key press is a bare key outside any field, and so free to be a shortcut. */
export function isShortcut(event) {
  const typing = event.target.closest("[contenteditable], textarea, select, input:not([type=checkbox])");
  return !(typing || event.ctrlKey || event.metaKey || event.altKey);
}

/** The second click of a double click would land on the next item, which no one has seen yet. */
export function ignoreDoubleClicks(root) {
  const ignore = (event) => {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", ignore, { capture: true });
}

export function onDrop(zone, receive) {
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  zone.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.add("dropping");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("dropping");
    if (!hasFiles(event)) return;
    event.preventDefault();
    receive(event.dataTransfer.files[0]);
  });
}

export function onPick(input, receive) {
  const take = () => {
    const [file] = input.files;
    input.value = ""; // Or the same file could not be picked twice.
    if (file) receive(file);
  };
  input.addEventListener("change", take);
  take(); // One may have been picked while the page was loading.
}

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Let each framed report be as tall as its content, so that the page scrolls as one. */
export function fitFrames(root) {
  for (const frame of $$("iframe", root)) {
    const fit = () => {
      const body = frame.contentDocument?.body;
      if (!body?.firstChild) return;
      new ResizeObserver(() => (frame.style.height = `${body.offsetHeight + 2}px`)).observe(body);
    };
    frame.addEventListener("load", fit);
    fit();
  }
}
