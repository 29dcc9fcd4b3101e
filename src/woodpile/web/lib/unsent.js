// A move that the server has yet to answer. The browser keeps it, so that it outlasts the page.

import { forget, read, write } from "./storage.js";

/** @import { Request } from "./types.js" */

/** @param {string} table The table's id. @returns {Request | null} */
export function unsentMove(table) {
  const kept = read(`unsent-${table}`);
  return kept?.type === "move" && typeof kept.id === "string" ? kept : null;
}

/** @param {string} table @param {Request} move */
export const keepMove = (table, move) => write(`unsent-${table}`, move);

/** Forgets the move with this `id`, but not a later one from another tab.
 * @param {string} table @param {string} id */
export function forgetMove(table, id) {
  if (unsentMove(table)?.id === id) forget(`unsent-${table}`);
}
