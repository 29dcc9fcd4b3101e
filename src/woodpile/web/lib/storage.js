// What the browser keeps. If its storage is full or switched off, things last for this page only.

/** What could not be stored. @type {Map<string, string>} */
const memory = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return memory.get(name) ?? localStorage.getItem(`woodpile-${name}`);
  } catch {
    return null;
  }
}

/** Returns whether it will outlast the page. @param {string} name @param {string} text */
export function keep(name, text) {
  try {
    localStorage.setItem(`woodpile-${name}`, text);
    memory.delete(name);
  } catch {
    memory.set(name, text);
  }
  return !memory.has(name);
}

/** The names of all that is kept. */
export function names() {
  try {
    const stored = Object.keys(localStorage).flatMap((key) => key.match(/^woodpile-(.*)/)?.[1] ?? []);
    return [...new Set([...stored, ...memory.keys()])];
  } catch {
    return [...memory.keys()];
  }
}

let asked = false;

/** Asks the browser not to clear the storage. Some ask their user, so call it only with something to lose. */
export function askToKeep() {
  // Over plain HTTP, as on a home network, a page may not ask.
  if (!asked) navigator.storage?.persist();
  asked = true;
}

/** @param {string} name */
export function forget(name) {
  memory.delete(name);
  try {
    localStorage.removeItem(`woodpile-${name}`);
  } catch {
    // Storage that is switched off holds nothing.
  }
}

/** What `write` has kept, or `null`. @param {string} name @returns {any} */
export function read(name) {
  try {
    return JSON.parse(recall(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export const write = (name, value) => keep(name, JSON.stringify(value));
