// Forms that send their fields, drafts and files, and show the reply or follow its job.

import { get, post, upload } from "./api.js";
import { $, $$, fitFrames, h, onDrop, onPick, problem, toast } from "./dom.js";
import { follow, forget, isRunning, rejoin } from "./jobs.js";
import { keep, recall } from "./storage.js";

const boxes = new WeakMap();

/** A form's fields. Boxes with a value make a list, and “a.b” makes a mapping. */
export function values(form) {
  const found = {};
  for (const field of form.elements) {
    const [name, key] = field.name.split(".");
    if (!name || field.type === "file") continue;
    if (key) found[name] = { ...found[name], [key]: field.value };
    else if (field.type !== "checkbox") found[name] = field.value;
    else if (!field.hasAttribute("value")) found[name] = field.checked;
    else found[name] = [...(found[name] ?? []), ...(field.checked ? [field.value] : [])];
  }
  return found;
}

async function everything(form) {
  const found = values(form);
  for (const box of $$("[data-draft]", form)) found[box.dataset.draft] = boxes.get(box)();
  for (const input of $$("input[type=file][name]", form)) {
    found[input.name] = await Promise.all([...input.files].map(upload));
  }
  return found;
}

let drafts;

async function offerDrafts(choice, fill) {
  choice.onchange = async () => {
    const key = choice.value;
    choice.selectedIndex = 0;
    try {
      fill(await post("/api/drafts/copy", await post("/api/drafts/open", { key })));
    } catch (error) {
      toast(error.message);
    }
  };
  const offered = (await (drafts ??= get("/api/drafts"))).drafts;
  choice.append(...offered.map(({ key, name }) => h("option", { value: key }, name)));
  choice.hidden = !offered.length;
}

async function setUpBox(box) {
  const key = `box:${location.pathname.split("/")[1]}:${box.dataset.draft}`;
  const raw = "raw" in box.dataset;
  const area = $("textarea", box);
  const [format, borrow] = ["format", "borrow"].map((name) => $(`[data-do=${name}]`, box));
  const blank = { name: raw ? "the evidence" : "untitled.md", format: "markdown" };
  let about = blank;
  const draft = () => ({ ...about, source: area.value });
  const describe = ({ name, format: kind, key: known, original }) => {
    about = { name, format: kind, key: known, original };
    $("label small", box).textContent = name === blank.name ? "" : name;
    if (format) format.value = kind;
  };
  const fill = (given) => {
    describe(given);
    area.value = given.source;
    keep(key, draft());
  };
  const open = async (file) => {
    try {
      const sent = await upload(file);
      const opened = await post(`/api/open?raw=${raw}`, sent);
      fill({ ...opened, original: opened.format === "docx" ? sent : null });
      if (opened.notices.length) toast(`${opened.name}: ${opened.notices.join(" ")}`);
    } catch (error) {
      toast(error.message);
    }
  };
  boxes.set(box, draft);
  // A text that replaces most of a file's is no longer that file, nor in its format.
  area.addEventListener("beforeinput", () => {
    const replaced = area.selectionEnd - area.selectionStart;
    if (about.name === blank.name || replaced <= area.value.length / 2) return;
    if (format && about.format !== blank.format) toast("The new text is read as Markdown.");
    describe(blank);
  });
  area.addEventListener("input", () =>
    area.value ? keep(key, draft()) : fill({ ...blank, source: "" }),
  );
  format?.addEventListener("change", () => fill({ ...draft(), format: format.value }));
  onDrop(box, open);
  onPick($("input", box), open);
  $("[data-do=open]", box).onclick = () => $("input", box).click();
  if (borrow) offerDrafts(borrow, fill).catch((error) => toast(error.message));
  const kept = await recall(key);
  if (kept && !area.value) fill(kept);
}

/** Each of a form's jobs has its own place, so that a score does not wipe out a rewrite. */
function placesOf(form) {
  const all = document.getElementById(`${form.id}-result`);
  const actions = $$("button[formaction]", form).map((button) => button.formAction);
  const place = (action) => h("div", { id: `${all.id}-${action.split("/").at(-1)}` });
  const places = new Map(actions.map((action) => [action, place(action)]));
  all.append(...places.values());
  return (action) => (action ? (places.get(action) ?? all) : [...places.values(), all]);
}

function setUpForm(form) {
  const placeOf = placesOf(form);
  const done = (_, job) => form.dispatchEvent(new CustomEvent("done", { detail: job }));
  let busy = false;
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("button.main", form)?.click();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { dataset, formAction } = event.submitter;
    const place = placeOf(formAction);
    const show = () => place.scrollIntoView({ block: "start", behavior: "smooth" });
    const doneAndShown = (result, job) => {
      show();
      done(result, job);
    };
    if (isRunning(place)) return toast("This is under way. Wait for it, or cancel it.");
    if (busy || (dataset.confirm && !confirm(dataset.confirm))) return;
    busy = true;
    forget(place);
    place.replaceChildren(h("div", { className: "working" }, "Working", h("progress")));
    try {
      const reply = await post(formAction, await everything(form));
      if (reply.go) location.assign(reply.go);
      else if (reply.job) follow(reply.job, place, doneAndShown);
      else {
        place.innerHTML = reply.html;
        show();
      }
    } catch (error) {
      place.replaceChildren(problem(error.message));
    }
    busy = false;
  });
  for (const place of placeOf()) rejoin(place, done);
}

$$("[data-draft]").forEach(setUpBox);
$$("form[data-form]").forEach(setUpForm);
fitFrames(document);
