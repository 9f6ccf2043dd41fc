// The draft is kept on the server as it is typed. What has not got there yet waits in the browser.

import { post } from "../api.js";
import { $, h, toast } from "../dom.js";
import { keep, recall, scoped } from "../storage.js";
import { NOTHING } from "./draft.js";
import { draft } from "./view.js";

const PAUSE = 400;
const RETRY = 3000;

/** `saved` is the text of the project's file, or null for a draft that has none. */
export const held = { key: "", revision: 0, saved: null };

let writer = crypto.getRandomValues(new Uint32Array(2)).join("");
let sent = null; // The work that the server has.
let queue = Promise.resolve();
let timer, clash, trouble;

const unsentKey = () => `unsent:${held.key}`;

/** Resolves once the server has had the chance to take all that was typed, to whether it did. */
export function flush() {
  clearTimeout(timer);
  return (queue = queue.then(send));
}

async function send() {
  const { work } = draft;
  if (!held.key || work === sent) return true;
  if (clash === "tab") return false;
  try {
    const reply = await post("/api/drafts/keep", { ...held, work, writer });
    trouble = null;
    if (reply.conflict) showClash("tab");
    else {
      [held.revision, sent] = [reply.revision, work];
      keep("last", held.key);
      showClash(reply.changed_on_disk && "disk");
    }
    localStorage.removeItem(scoped(unsentKey()));
  } catch (error) {
    trouble = error.message;
    putByUnsent();
    timer = setTimeout(flush, RETRY);
  }
  drawState();
  return work === sent;
}

function putByUnsent() {
  if (held.key && draft.work !== sent)
    keep(unsentKey(), { work: draft.work, revision: held.revision, writer });
}

function drawState() {
  const { source, name, format, file } = draft.work;
  const isFile = held.saved !== null;
  const kept = isFile ? (source === held.saved ? "Saved" : "Kept, not yet saved") : "Kept";
  const state = draft.work === sent ? kept : trouble || clash === "tab" ? "Not kept yet" : "…";
  Object.assign($("#kept"), { textContent: source ? state : "", title: trouble ?? "" });
  if (document.activeElement !== $("#name")) $("#name").value = name;
  $("#name").readOnly = isFile;
  Object.assign($("select[name=format]"), { value: format, disabled: Boolean(isFile || file) });
  Object.assign($("#finish"), { textContent: isFile ? "Save" : "Download", disabled: !source });
  $("[data-do=tracked]").hidden = format !== "docx";
  document.title = `${name} · copydesk`;
}

function showClash(kind) {
  if (kind === clash) return;
  clash = kind;
  const choice = (label, act) =>
    h("button", { onclick: () => act().catch((error) => toast(error.message)) }, label);
  const saveAs = async () => $("[data-do=saveAs]").click();
  const said = {
    tab: [
      "This draft was changed somewhere else. Whichever text you go on with, the other is under History.",
      choice("Load the other text", () => settle(false)),
      choice("Go on with mine", () => settle(true)),
    ],
    disk: [
      "The file has changed on disk, and will not be overwritten. If you load it, your text stays under History.",
      choice("Load the file", reread),
      choice("Save mine as…", saveAs),
    ],
  }[kind];
  $("#clash").hidden = !said;
  if (said) $("#clash").replaceChildren(said[0], h("div", { className: "bar tight" }, said.slice(1)));
}

async function settle(isMine) {
  // Sent once more, since it may have been typed in since: refused, it becomes a version.
  await post("/api/drafts/keep", { ...held, work: draft.work, writer });
  const theirs = await post("/api/drafts/open", { key: held.key });
  if (!isMine) return adopt(theirs, "step");
  Object.assign(held, { revision: theirs.revision, saved: theirs.saved });
  showClash(false);
  await flush();
}

async function reread() {
  await flush();
  adopt(await post("/api/drafts/open", { key: held.key, reread: true }), "step");
}

/** Take up a draft as the server has it: as a fresh `start`, a `step` to undo, or once `saved`. */
export function adopt({ key, revision, saved, work, changed_on_disk }, how = "start") {
  Object.assign(held, { key, revision, saved });
  const isLevel = how !== "saved" || draft.work === sent;
  if (how === "start") draft.start(work);
  else if (how === "step") draft.step({ ...work, found: NOTHING });
  else draft.set({ name: work.name });
  if (isLevel) sent = draft.work;
  if (work.source) keep("last", key);
  history.replaceState(null, "", `/?${new URLSearchParams({ draft: key })}`);
  showClash(changed_on_disk && "disk");
  drawState();
}

export async function open(key) {
  adopt(await post("/api/drafts/open", { key }));
  const unsent = await recall(unsentKey());
  if (!unsent) return;
  [held.revision, writer] = [unsent.revision, unsent.writer];
  draft.set(unsent.work);
}

/** A tab with nothing of its own to lose follows the other tab, or the file. */
async function catchUp() {
  if (!held.key || draft.work !== sent) return;
  const { key, revision } = held;
  const now = await post("/api/drafts/open", { key }).catch(() => null);
  if (!now || draft.work !== sent || held.key !== key || held.revision !== revision) return;
  if (now.revision !== revision) adopt(now, "step");
  else showClash(now.changed_on_disk && "disk");
}

draft.addEventListener("change", ({ detail }) => {
  if (!detail.worked) return;
  clearTimeout(timer);
  timer = setTimeout(flush, PAUSE);
  drawState();
});
addEventListener("pagehide", putByUnsent);
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", () => document.hidden && (putByUnsent(), flush()));
