// Which puzzles the player has solved, kept in the browser.

import { askToKeep, read, write } from "./storage.js";

/**
 * @typedef {{key: string, grade: string}} Listed A puzzle in its book.
 * @typedef {"solved" | "helped"} Mark Whether a puzzle was solved at the first try, or after a slip or with
 *   the answer.
 */

/** @param {string} key @returns {Mark | null} */
export const markOf = (key) => read(`puzzle-${key}`);

/** Notes a slip or a look at the answer, which a reload must not undo. @param {string} key */
export const noteHelp = (key) => write(`slipped-${key}`, true);

/** Marks a puzzle as solved, and returns whether that took help. @param {string} key */
export function markSolved(key) {
  const helped = read(`slipped-${key}`) === true;
  askToKeep();
  if (markOf(key) !== "solved") write(`puzzle-${key}`, helped ? "helped" : "solved");
  return helped;
}

/**
 * The number of the first puzzle still to do after the one numbered `after`, going round; 0 if there is none.
 * @param {Listed[]} puzzles
 */
export function nextPuzzle(puzzles, after = 0) {
  const open = puzzles.flatMap(({ key }, index) => (markOf(key) || index + 1 === after ? [] : index + 1));
  return open.find((number) => number > after) ?? open[0] ?? 0;
}
