// Follow a job on the server: its progress, what it has so far, and what it waits for.

import { get, post } from "./api.js";
import { $$, fitFrames, h, plural, problem, toast } from "./dom.js";
import { scoped } from "./storage.js";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const memory = (place) => scoped(`job:${location.pathname}${location.search}#${place.id}`);

/** After a reload, take up the job that was last shown in `place`. `onGone` hears if it is no more. */
export function rejoin(place, onDone, onGone) {
  const id = sessionStorage.getItem(memory(place));
  if (id) follow(id, place, onDone, { quietly: true, onGone });
  return Boolean(id);
}

/** Whether a job is at work in `place`. A second press of its button should then start nothing. */
export const isRunning = (place) => Boolean(place.running);

export function forget(place) {
  place.following = place.running = null;
  sessionStorage.removeItem(memory(place));
}

export async function follow(id, place, onDone, { quietly = false, onGone } = {}) {
  if (place.running && place.running !== id) post(`/api/jobs/${place.running}/cancel`).catch(() => {});
  place.running = id;
  const turn = (place.following = Symbol(id));
  sessionStorage.setItem(memory(place), id);
  const step = h("span", { role: "status" }, "Starting");
  const bar = h("progress", { ariaLabel: "Progress" });
  const note = h("p", { className: "soft" });
  const parts = h("div");
  const onclick = (event) => {
    Object.assign(event.target, { disabled: true, textContent: "Stopping" });
    post(`/api/jobs/${id}/cancel`).catch(() => {}); // The next poll tells of any trouble.
  };
  const cancel = h("button", { type: "button", onclick }, "Cancel");
  place.replaceChildren(h("div", { className: "working" }, step, bar, cancel), note, parts);

  const again = async (path, body) => {
    try {
      await post(`/api/jobs/${id}/${path}`, body);
      follow(id, place, onDone);
    } catch (error) {
      place.prepend(problem(error.message));
      place.firstChild.scrollIntoView({ block: "nearest" });
    }
  };

  for (let seen = 0, wait = 40; ; wait = Math.min(500, wait * 1.5)) {
    let job;
    try {
      job = await get(`/api/jobs/${id}?seen=${seen}`);
    } catch (error) {
      if (place.following !== turn) return;
      if (error.offline) {
        note.textContent = "The server does not answer. Still trying.";
        await pause(1000);
        continue;
      }
      forget(place);
      place.replaceChildren(quietly ? "" : problem(error.message));
      return onGone?.();
    }
    if (place.following !== turn) return;
    seen += job.parts.length;
    parts.insertAdjacentHTML("beforeend", job.parts.join(""));
    if (job.status !== "running") place.running = null;
    if (job.status === "done") {
      place.innerHTML = job.result.html;
      if (job.unusable) place.prepend(anotherTry(job, again));
      fitFrames(place);
      return onDone?.(job.result, id);
    }
    if (job.status !== "running") {
      place.replaceChildren((job.status === "waiting" ? waiting : stopped)(job, again), parts);
      return place.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
    }
    const calls = job.total ? `: ${job.done} of ${plural(job.total, "call")}` : "";
    step.textContent = (job.step || "Working").replace(/\.$/, "") + calls;
    if (job.total > 1) Object.assign(bar, { max: job.total, value: job.done });
    note.textContent = job.message || job.spent;
    await pause(wait);
  }
}

function anotherTry(job, again) {
  const onclick = () => again("resume", { try_again: true });
  const count = job.unusable === 1 ? "One reply" : `${job.unusable} replies`;
  return h(
    "div",
    { className: "notice bar" },
    `${count} from the model could not be used. `,
    h("button", { type: "button", onclick }, "Try again"),
  );
}

function stopped(job, again) {
  const failed = job.status === "failed";
  const onclick = () => again("resume", { try_again: failed });
  return h(
    "div",
    { className: "card" },
    failed
      ? problem(job.message)
      : h("p", { role: "status" }, "Cancelled. Replies so far are kept."),
    h("button", { type: "button", onclick }, failed ? "Try again" : "Go on"),
  );
}

/** What is typed here outlasts a cancel, a rejected reply and a reload. */
function replyField(request) {
  const key = scoped(`reply:${request.id}`);
  const oninput = ({ target }) => sessionStorage.setItem(key, target.value);
  return h("textarea", { name: request.id, rows: 4, value: sessionStorage.getItem(key), oninput });
}

/** A page served over plain HTTP has no clipboard, unless it is on loopback. */
function copyButton(request) {
  const onclick = () =>
    navigator.clipboard.writeText(request.text).then(
      () => toast("Copied."),
      () => toast("The browser refused. Select the request and copy it."),
    );
  return navigator.clipboard && h("button", { type: "button", onclick }, "Copy the request");
}

function waiting(job, again) {
  const requests = job.requests.map((request) =>
    h(
      "details",
      { open: job.requests.length === 1 },
      h("summary", {}, request.id),
      h("pre", { tabIndex: 0, className: "request" }, request.text),
      copyButton(request),
      h("label", { className: "field" }, "Reply", replyField(request)),
    ),
  );
  const resume = () => {
    const replies = $$("textarea", card).map((field) => [field.name, field.value]);
    again("resume", { replies: Object.fromEntries(replies) });
  };
  const title = requests.length ? `Waiting on ${plural(requests.length, "request")}` : "Answered";
  const card = h(
    "div",
    { className: "card waiting" },
    h("h3", { role: "status" }, `${title} in the inbox`),
    job.problems.map(problem),
    h("p", {}, "Reply here, or have an agent write the files that each request names. Then go on."),
    requests,
    h(
      "div",
      { className: "bar" },
      h("button", { type: "button", className: "main", onclick: resume }, "Go on"),
      h("button", { type: "button", onclick: () => again("cancel") }, "Cancel"),
    ),
  );
  return card;
}
