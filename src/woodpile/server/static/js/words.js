// The catalogue, in the language that the browser asks for.

/** @type {Record<string, string>} */
const catalogue = await fetch("/api/words").then((response) => response.json(), () => ({}));

/** @param {string} text @param {Record<string, string | number>} values */
export function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** A sentence, translated and filled in. @param {string} message @param {Record<string, string | number>} values */
export function t(message, values = {}) {
  return filled(catalogue[message] ?? message, values);
}

/** @param {number} amount */
export function signed(amount) {
  return amount > 0 ? `+${amount}` : String(amount).replace("-", "−");
}

/** @param {string[]} items */
export function listing(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

/** What to call a seat. @param {import("./types.js").Table} table @param {import("./types.js").Party | null} seat */
export function nameOf(table, seat) {
  if (seat === null) return "";
  if (seat === "pot") return t("The pot");
  return seat === table.view.seat ? t("You") : table.players[seat].name;
}

/** A sentence from the server, with its seat's name put in.
 * @param {import("./types.js").Table} table @param {{seat: number | null, text: string}} told */
export function sentence(table, told) {
  return filled(told.text, { who: nameOf(table, told.seat) });
}
