// An evening's players, house rules and deals, kept in the browser for each game.

/** @import { Value } from "./types.js" */

/**
 * @typedef {{payoffs: number[], next_dealer: number, next_carry: number}} Line One deal.
 * @typedef {object} Evening
 * @property {Record<string, Value>} options Those that are not at their defaults.
 * @property {string[]} names
 * @property {Record<number, Line[]>} deals By the number of seats, so that changing it loses nothing.
 */

/** What was saved, for when storage is switched off. @type {Map<string, string>} */
const memory = new Map();

/** @param {string} name */
function recall(name) {
  try {
    return memory.get(name) ?? localStorage.getItem(`woodpile-${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
function keep(name, text) {
  try {
    localStorage.setItem(`woodpile-${name}`, text);
    memory.delete(name);
  } catch {
    memory.set(name, text);
  }
}

export const lastGame = { get: () => recall("scored"), set: (/** @type {string} */ game) => keep("scored", game) };

/** @param {string} game @returns {Evening} */
export function evening(game) {
  const empty = { options: {}, names: [], deals: {} };
  try {
    return { ...empty, ...JSON.parse(recall(`evening-${game}`) ?? "{}") };
  } catch {
    return empty;
  }
}

/** Changes the evening as it is stored now, which another tab may have added to.
 * @param {string} game @param {(evening: Evening) => void} change */
export function amend(game, change) {
  const stored = evening(game);
  change(stored);
  keep(`evening-${game}`, JSON.stringify(stored));
}
