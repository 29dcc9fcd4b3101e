// An evening's players, house rules and deals, kept in the browser for each game.

import { keep, read, recall, write } from "./storage.js";

/** @import { Value } from "./types.js" */

/**
 * @typedef {{payoffs: number[], next_dealer: number, next_carry: number}} Line One deal.
 * @typedef {object} Evening
 * @property {Record<string, Value>} options Those that are not at their defaults.
 * @property {string[]} names
 * @property {Record<number, Line[]>} deals By the number of seats, so that changing it loses nothing.
 */

export const lastGame = { get: () => recall("scored"), set: (/** @type {string} */ game) => keep("scored", game) };

/** @param {string} game @returns {Evening} */
export function evening(game) {
  return { options: {}, names: [], deals: {}, ...read(`evening-${game}`) };
}

/** Changes the evening as it is stored now, which another tab may have added to.
 * @param {string} game @param {(evening: Evening) => void} change */
export function amend(game, change) {
  const stored = evening(game);
  change(stored);
  write(`evening-${game}`, stored);
}
