// The draft is checked at each pause in typing.

import { post } from "../api.js";
import { $, plural } from "../dom.js";
import { NOTHING } from "./draft.js";
import { held } from "./keeping.js";
import { draft, list } from "./view.js";

const PAUSE = 220;
const RETRY = 3000;

export const question = () => ({
  key: held.key,
  work: draft.work,
  voice: $("select[name=voice]").value,
});

let wanted = 0; // Counts the changes, so that a reply to an older text is known.
let timer, checking;
let decided = { key: "", flags: [] };

export function checkSoon(pause = PAUSE) {
  wanted++;
  list.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(check, pause);
}

/** Tell the project of the critic's flags that were dismissed, or brought back by Undo. */
async function decide(asked) {
  const [now, was] = [asked.work.flags, decided.key === asked.key ? decided.flags : []];
  const decisions = Object.fromEntries([
    ...now.filter((id) => !was.includes(id)).map((id) => [id, "dismissed"]),
    ...was.filter((id) => !now.includes(id)).map((id) => [id, "kept"]),
  ]);
  if (Object.keys(decisions).length) await post("/api/drafts/decide", { ...asked, decisions });
  decided = { key: asked.key, flags: now };
}

/** For a draft just opened, whose dismissals the project has already. */
export function trustDecisions() {
  decided = { key: held.key, flags: draft.work.flags };
}

/** One request at a time. If the text has moved on by the reply, it is asked again. */
async function check() {
  if (checking) return;
  checking = true;
  const [asked, turn] = [question(), wanted];
  const reply = await decide(asked)
    .then(() => post("/api/drafts/check", asked))
    .catch((error) => ({ problem: error.message, offline: error.offline }));
  checking = false;
  if (turn !== wanted) return checkSoon();
  Object.assign($("#problem"), { hidden: !reply.problem, textContent: reply.problem ?? "" });
  for (const part of ["checks", "summary", "verdict"]) $(`#${part}`).innerHTML = reply[part] ?? "";
  $("#words").textContent = "words" in reply ? plural(reply.words, "word") : "Not checked";
  if ("words" in reply)
    draft.show(Object.fromEntries(Object.keys(NOTHING).map((part) => [part, reply[part] ?? []])));
  list.setAttribute("aria-busy", "false");
  if (reply.offline) checkSoon(RETRY);
}

draft.addEventListener("change", ({ detail }) => detail.worked && checkSoon());
