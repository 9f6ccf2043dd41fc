const notes = [...document.querySelectorAll(".note")];
let current = -1;

document.addEventListener("focusin", ({ target }) => {
  if (!notes.includes(target)) return;
  current = notes.indexOf(target);
  for (const mark of document.querySelectorAll(".current")) mark.classList.remove("current");
  for (const mark of document.querySelectorAll(`.prose a[href="#${target.id}"]`)) {
    mark.classList.add("current");
  }
});

document.addEventListener("keydown", (event) => {
  const step = { j: 1, k: -1 }[event.key];
  if (!step || event.ctrlKey || event.metaKey || event.altKey || !notes.length) return;
  const note = notes[Math.min(notes.length - 1, Math.max(0, current + step))];
  note.focus({ preventScroll: true });
  note.scrollIntoView({ block: "center" });
});
