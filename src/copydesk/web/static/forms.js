// Forms that send their fields, drafts and files, and show the reply or follow its job.

import { post, upload } from "./api.js";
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

async function setUpBox(box) {
  const key = `box:${location.pathname.split("/")[1]}:${box.dataset.draft}`;
  const raw = "raw" in box.dataset;
  const area = $("textarea", box);
  const blank = { name: raw ? "the evidence" : "untitled.md", format: "markdown" };
  let about = blank;
  const draft = () => ({ ...about, source: area.value });
  const fill = ({ name, format, source }) => {
    about = { name, format };
    area.value = source;
    $("label small", box).textContent = name === blank.name ? "" : name;
    keep(key, draft());
  };
  const open = async (file) => {
    try {
      const opened = await post(`/api/open?raw=${raw}`, await upload(file));
      fill(opened);
      if (opened.notices.length) toast(`${opened.name}: ${opened.notices.join(" ")}`);
    } catch (error) {
      toast(error.message);
    }
  };
  boxes.set(box, draft);
  area.addEventListener("input", () =>
    area.value ? keep(key, draft()) : fill({ ...blank, source: "" }),
  );
  onDrop(box, open);
  onPick($("input", box), open);
  $("[data-do=open]", box).onclick = () => $("input", box).click();
  $("[data-do=borrow]", box)?.addEventListener("click", async () => {
    const borrowed = await recall("draft");
    if (borrowed?.source) fill(borrowed);
    else toast("There is no draft in Evaluate yet.");
  });
  const kept = await recall(key);
  if (kept && !area.value) fill(kept);
}

function setUpForm(form) {
  const place = document.getElementById(`${form.id}-result`);
  const done = (_, job) => form.dispatchEvent(new CustomEvent("done", { detail: job }));
  const show = () => place.scrollIntoView({ block: "start", behavior: "smooth" });
  const doneAndShown = (result, job) => {
    show();
    done(result, job);
  };
  let busy = false;
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("button.main", form)?.click();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { dataset, formAction } = event.submitter;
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
  rejoin(place, done);
}

$$("[data-draft]").forEach(setUpBox);
$$("form[data-form]").forEach(setUpForm);
fitFrames(document);
