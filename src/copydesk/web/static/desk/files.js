// The draft's way in and out: opening, saving, downloading, and its earlier versions.

import { post, postForResponse, upload } from "../api.js";
import { $, onDrop, onPick, saveFile, toast } from "../dom.js";
import { question, trustDecisions } from "./checking.js";
import { NOTHING } from "./draft.js";
import { adopt, flush, held } from "./keeping.js";
import { rejoinAll } from "./models.js";
import { SAMPLE } from "./sample.js";
import { draft, editor } from "./view.js";

const dialog = $("#save-as");
const NOT_KEPT = "Your latest changes are not kept yet. See the notice above the draft.";

/** Nothing may leave this draft, or write its file, until the server has all of it. */
async function kept() {
  if (!(await flush())) throw new Error(NOT_KEPT);
}

async function turnTo(path, body) {
  await kept();
  const hadText = Boolean(draft.work.source);
  const opened = await post(path, body);
  history.pushState(null, "");
  adopt(opened);
  trustDecisions();
  rejoinAll();
  editor.select({ start: 0, end: 0 });
  scrollTo(0, 0);
  if (hadText) toast("Your last draft is under Drafts.");
}

async function download(tracked) {
  const response = await postForResponse("/api/drafts/download", { ...question(), tracked });
  const name = response.headers.get("content-disposition").split("''")[1];
  saveFile(await response.blob(), decodeURIComponent(name));
}

async function save(to = "") {
  await kept();
  adopt(await post("/api/drafts/save", { key: held.key, to }), "saved");
  toast(`Saved ${held.key}.`);
}

async function showHistory() {
  await flush();
  $("#history").innerHTML = (await post("/api/drafts/history", question())).html;
  dispatchEvent(new Event("times"));
}

async function bringBack(id) {
  await kept();
  const { work } = await post("/api/drafts/version", { key: held.key, id });
  draft.step({ ...work, name: draft.work.name, flags: draft.work.flags, found: NOTHING });
  toast("That version is back. The text that it replaced is under History.");
  await showHistory();
}

export const told = (act) => (given) =>
  Promise.resolve(act(given)).catch((error) => toast(error.message));

export const fileActions = {
  new: () => turnTo("/api/drafts/open", {}),
  open: () => $("#file").click(),
  sample: () => draft.set({ source: SAMPLE, name: "sample.md" }),
  download: () => download(false),
  tracked: () => download(true),
  finish: () => (held.saved === null ? download(false) : save()),
  saveAs() {
    $("input", dialog).value = draft.work.name;
    $(".problem", dialog).hidden = true;
    dialog.showModal();
  },
};

$("form", dialog).onsubmit = (event) => {
  event.preventDefault();
  save($("input", dialog).value.trim()).then(
    () => dialog.close(),
    (error) => Object.assign($(".problem", dialog), { hidden: false, textContent: error.message }),
  );
};
$("[type=button]", dialog).onclick = () => dialog.close();

$("#tab-history").addEventListener("click", told(showHistory));
$("#history").onclick = told(({ target }) => target.dataset.version && bringBack(target.dataset.version));
$("#name").oninput = ({ target }) => draft.set({ name: target.value });
$("select[name=format]").onchange = ({ target }) => draft.step({ format: target.value });
addEventListener("popstate", () => location.reload());

export function takeFiles() {
  const open = told(async (file) => turnTo("/api/drafts/add", await upload(file)));
  onDrop(document.body, open);
  onPick($("#file"), open);
}
