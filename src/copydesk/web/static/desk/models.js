// The desk's jobs: suggestions, another try at one, and the judges.

import { post } from "../api.js";
import { $, plural, problem, toast } from "../dom.js";
import { follow, isRunning, rejoin } from "../jobs.js";
import { scoped } from "../storage.js";
import { checkSoon, question } from "./checking.js";
import { flush } from "./keeping.js";
import { choose, draft, editor, showKind, suggested, view } from "./view.js";

const place = (name) => $(`#${name}-result`);
const model = () => $("#suggest select[name=model]")?.value ?? "";
const judgedText = {};

/** Whether this result is seen for the first time, and not again after a reload. */
function isNew(id) {
  const key = scoped(`seen:${id}`);
  if (sessionStorage.getItem(key)) return false;
  sessionStorage.setItem(key, "yes");
  return true;
}

/** Ask until the reply is about the text as it stands. */
async function aboutNow(path, more) {
  for (;;) {
    const asked = question();
    const reply = await post(path, { ...asked, ...more });
    if (asked.work === draft.work) return reply;
  }
}

async function showSuggestions({ round, count }) {
  if (!count || !isNew(round)) return;
  const { work, suggestions } = await aboutNow("/api/drafts/begin", { round });
  draft.step({ rounds: work.rounds, found: { suggestions } });
  showKind("edit");
  choose(suggested()[0]);
}

function showRevised({ round, earlier }) {
  if (!isNew(round) || draft.round?.id !== earlier) return;
  draft.step({ rounds: draft.work.rounds.with(-1, { ...draft.round, id: round }) });
}

const showJudged = (name) => (result, job) => {
  judgedText[name] = result.source;
  markStale();
  if (!result.added || !isNew(job)) return;
  checkSoon(0);
  const changed = result.source !== draft.work.source;
  const but = changed ? " Any on words that you have since changed are left out." : "";
  toast(`The judge made ${plural(result.added, "finding")}. See Notes.${but}`);
};

const ON_DONE = {
  edit: (result) => showSuggestions(result).catch((error) => toast(error.message)),
  again: showRevised,
  style: showJudged("style"),
  argument: showJudged("argument"),
};

function markStale() {
  for (const name of ["style", "argument"])
    $(`#${name}-stale`).hidden = [undefined, draft.work.source].includes(judgedText[name]);
}

async function start(name, path, body) {
  const where = place(name);
  if (where.starting || isRunning(where)) return toast("This is under way. Wait, or cancel it.");
  where.starting = true;
  try {
    await flush();
    const { job } = await post(path, await body);
    delete judgedText[name];
    markStale();
    follow(job, where, ON_DONE[name]);
  } catch (error) {
    where.replaceChildren(problem(error.message));
  }
  where.starting = false;
}

export function rejoinAll() {
  for (const [name, onDone] of Object.entries(ON_DONE)) {
    Object.assign(place(name), { following: null, running: null }).replaceChildren();
    delete judgedText[name];
    rejoin(place(name), onDone);
  }
  markStale();
}

export async function take(suggestions) {
  const ids = suggestions.map((each) => each.id);
  const { suggestions: rest, ...change } = await aboutNow("/api/drafts/take", { ids });
  draft.step({ ...change, found: { suggestions: rest } });
}

/** Open the field on the current suggestion, for the author's wording or their wish. */
export function askForWords(again) {
  const [box, words] = [$(".current .revise"), $(".current .revise textarea")];
  Object.assign(box, { hidden: false, again });
  words.value = again ? "" : view.current.after;
  words.placeholder = again ? "What should be different? This may stay empty." : "";
  $("button", box).textContent = again ? "Ask" : "Check my wording";
  words.focus();
  box.scrollIntoView({ block: "nearest" });
}

export function revise() {
  const { again } = $(".current .revise");
  const asked = { id: view.current.id, words: $(".current .revise textarea").value, again };
  return start("again", "/api/drafts/revise", { ...question(), ...asked, model: model() });
}

function suggest(event) {
  event.preventDefault();
  const { start: from, end } = editor.selection;
  const within = draft.work.source.slice(from, end).trim() ? [from, end] : null;
  const { judged, ...fields } = Object.fromEntries(new FormData(event.target));
  if (fields.rewrite?.trim() === "") return toast("Paste the rewrite first.");
  const asked = { ...question(), model: judged ? model() : "", ...fields, within };
  start("edit", "/api/drafts/suggest", asked);
}

$("#suggest").onsubmit = $("#pasted").onsubmit = suggest;
$("#judge").onsubmit = (event) => {
  event.preventDefault();
  const { model, effort } = Object.fromEntries(new FormData(event.target));
  const [name, asked] = [event.submitter.value, question()];
  const body = post("/api/drafts/copy", asked).then((copy) => ({
    draft: copy,
    voice: asked.voice,
    model,
    effort: effort || null,
  }));
  start(name, `/api/${name}`, body);
};
draft.addEventListener("change", markStale);
