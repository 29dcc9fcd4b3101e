// The scoring page's players, house rules and deals, kept in the browser for each game.

import { keep, read, recall, write } from "../../lib/storage.js";

/** @import { Value } from "../../lib/types.js" */

/**
 * @typedef {{payoffs: number[], next_dealer: number | null, next_carry: number}} Line One deal.
 * @typedef {object} SavedScores
 * @property {Record<string, Value>} options Those that are not at their defaults.
 * @property {string[]} names
 * @property {Record<number, Line[]>} deals By the number of seats, so that changing it loses nothing.
 */

export const lastGame = {
  get: () => recall("scored"),
  set: (/** @type {string} */ game) => keep("scored", game),
};

/** @param {string} game @returns {SavedScores} */
export function savedScores(game) {
  return { options: {}, names: [], deals: {}, ...read(`evening-${game}`) };
}

/** Changes the scores as they are stored now, which another tab may have added to.
 * @param {string} game @param {(scores: SavedScores) => void} change */
export function updateScores(game, change) {
  const stored = savedScores(game);
  change(stored);
  write(`evening-${game}`, stored);
}
