// What the browser keeps of a player's study: the puzzles solved, and their own mistakes to try again.

import { read, write } from "./storage.js";

/** @import { Start } from "./practice.js" */

/**
 * @typedef {{key: string, grade: string}} Listed A puzzle in its book.
 * @typedef {"solved" | "helped"} Mark Whether a puzzle was solved at the first try, or after a slip or with the answer.
 *
 * @typedef {object} Finished A deal to review.
 * @property {number} number
 * @property {Start} start
 * @property {string[]} moves
 * @property {{seat: number, start: number}[]} turns Each one's seat (-1 for chance), and how many moves came before it.
 * @property {number[]} payoffs
 * @property {number | null} own The seat of the person at this browser, if that is known.
 *
 * @typedef {{key: string, deal: Finished, start: number, title: string, played: string, loss: number, mended: boolean}} Mistake
 */

const MOST_MISTAKES = 40;

/** @param {string} key @returns {Mark | null} */
export const markOf = (key) => read(`puzzle-${key}`);

/** @param {string} key @param {Mark} mark */
export function markPuzzle(key, mark) {
  if (markOf(key) !== "solved") write(`puzzle-${key}`, mark);
}

/** The number of the first puzzle still to do after the one numbered `after`, going round; 0 if there is none.
 * @param {Listed[]} puzzles */
export function nextPuzzle(puzzles, after = 0) {
  const open = puzzles.flatMap(({ key }, index) => (markOf(key) || index + 1 === after ? [] : index + 1));
  return open.find((number) => number > after) ?? open[0] ?? 0;
}

/** The latest first. @returns {Mistake[]} */
export function mistakes() {
  const kept = read("mistakes");
  return Array.isArray(kept) ? kept : [];
}

/** @param {Finished} deal @param {number} start */
const mistakeKey = (deal, start) => [deal.start.game, ...deal.start.hands, ...deal.moves.slice(0, start)].join();

/** @param {Omit<Mistake, "key" | "mended">} mistake */
export function noteMistake(mistake) {
  const key = mistakeKey(mistake.deal, mistake.start);
  if (mistakes().some((each) => each.key === key)) return;
  write("mistakes", [{ ...mistake, key, mended: false }, ...mistakes()].slice(0, MOST_MISTAKES));
}

/** @param {Finished} deal @param {number} start */
export function mendMistake(deal, start) {
  const key = mistakeKey(deal, start);
  write("mistakes", mistakes().map((each) => (each.key === key ? { ...each, mended: true } : each)));
}

/** Goes to the review of a deal that no table has; with `retry`, to another try at the turn after so many moves.
 * The deal travels in the tab's own storage, so that the page can be reloaded.
 * @param {Finished} deal @param {number} [retry] */
export function openReview(deal, retry) {
  sessionStorage.setItem("woodpile-review", JSON.stringify({ deal, retry }));
  location.assign("/review/deal");
}

/** @returns {{deal: Finished, retry?: number} | null} */
export const handedOver = () => JSON.parse(sessionStorage.getItem("woodpile-review") ?? "null");
