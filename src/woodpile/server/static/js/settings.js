// The player's preferences, kept in the browser.

/** @param {string} name @param {string[] | null} values Those allowed, or `null` for any text. @param {string} initial */
export function setting(name, values, initial) {
  const key = `woodpile-${name}`;
  const kept = {
    value: initial,
    /** @param {string} value */
    choose(value) {
      kept.value = value;
      try {
        localStorage.setItem(key, value);
      } catch {
        // Storage is switched off, so the choice lasts for this page only.
      }
    },
  };
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null && (values?.includes(stored) ?? true)) kept.value = stored;
  } catch {
    // As above.
  }
  return kept;
}

/** What to do when there is only one legal move. */
export const forced = setting("forced", ["ask", "play"], "ask");
