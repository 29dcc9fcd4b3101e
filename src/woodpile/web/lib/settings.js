// The player's preferences, kept in the browser.

import { keep, recall } from "./storage.js";

/**
 * @param {string} name
 * @param {string[] | null} values Those allowed, or `null` for any text.
 * @param {string} initial
 */
export function setting(name, values, initial) {
  const stored = recall(name);
  const kept = {
    value: stored !== null && (values?.includes(stored) ?? true) ? stored : initial,
    /** @param {string} value */
    choose(value) {
      kept.value = value;
      keep(name, value);
    },
  };
  return kept;
}

/** What to do when there is only one legal move. */
export const forced = setting("forced", ["ask", "play"], "ask");
