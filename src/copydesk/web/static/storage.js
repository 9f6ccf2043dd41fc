// What the browser keeps, apart for each project, so that a reload loses nothing.
//
// localStorage writes at once, so the last keystroke survives, but it holds only a few
// megabytes. Whatever it refuses goes to IndexedDB, as do files.

import { toast } from "./dom.js";

const project = document.querySelector("meta[name=copydesk-project]").content;
export const scoped = (key) => `copydesk:1:${project}:${key}`;

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

async function shelf(mode) {
  if (!database) {
    const opening = indexedDB.open("copydesk", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    database = settled(opening);
  }
  return (await database).transaction("kept", mode).objectStore("kept");
}

export async function keepLarge(key, value) {
  try {
    await settled((await shelf("readwrite")).put(value, scoped(key)));
  } catch {
    toast("This browser will not keep the draft over a reload. Download it before you leave.");
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(scoped(key), JSON.stringify(value));
  } catch {
    keepLarge(key, value);
    try {
      localStorage.removeItem(scoped(key));
    } catch {
      // Storage is switched off, and keepLarge says so.
    }
  }
}

export async function recall(key) {
  try {
    const small = localStorage.getItem(scoped(key));
    return small ? JSON.parse(small) : await settled((await shelf("readonly")).get(scoped(key)));
  } catch {
    return undefined;
  }
}
