// Release 0.1.0 kept its one draft in the browser. It is handed to the server, once.

import { post } from "./api.js";
import { keep, recall } from "./storage.js";

/** The key that the draft now has, if there was one. */
export async function bringInOlderDraft() {
  const older = await recall("draft");
  if (!older?.source) return null;
  const file = await recall("file");
  const original = file && file.id === older.file ? file : null;
  const { key } = await post("/api/drafts/bring", { ...older, original });
  keep("draft", null);
  return key;
}
