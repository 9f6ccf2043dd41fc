// The list of drafts: find one by name, add a file, or delete one.

import { post, upload } from "./api.js";
import { $, $$, onDrop, onPick, toast } from "./dom.js";
import { bringInOlderDraft } from "./older.js";

const tell = (error) => toast(error.message);
const add = (file) =>
  upload(file)
    .then((sent) => post("/api/drafts/add", sent))
    .then(({ key }) => location.assign(`/?${new URLSearchParams({ draft: key })}`), tell);

onDrop(document.body, add);
onPick($("#file"), add);
$("#open").onclick = () => $("#file").click();
$("#find").oninput = ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const row of $$(".listing li")) row.hidden = !row.textContent.toLowerCase().includes(wanted);
};
$("main").addEventListener("click", ({ target }) => {
  const { remove, confirm: warning } = target.dataset;
  if (remove && confirm(warning))
    post("/api/drafts/remove", { key: remove }).then(() => location.reload(), tell);
});
bringInOlderDraft().then((key) => key && location.reload(), tell);
