// A comparison's result: each difference as a point and its interval, beside a line at zero.

import { h } from "../../lib/dom.js";
import { fold } from "../../lib/options.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string} unit
 * @property {string[]} values
 * @property {string} difference
 * @property {string} interval
 * @property {boolean} real
 * @property {number} mean
 * @property {number | null} low
 * @property {number | null} high
 *
 * @typedef {object} Answer
 * @property {string} verdict
 * @property {string[]} about
 * @property {string[]} cautions
 * @property {string[]} notes
 * @property {boolean} partial
 * @property {number} seed
 * @property {number} deals
 * @property {Row[]} rows
 * @property {string} csv
 * @property {string} markdown
 */

/** @param {Row} row @param {number} reach The difference at either end of the scale. */
function line(row, reach) {
  const plot = h(
    "div",
    { class: "plot", "aria-hidden": "true" },
    h("i", { class: "interval" }),
    h("i", { class: "point" }),
  );
  const places = { low: row.low ?? -reach, mean: row.mean, high: row.high ?? reach };
  for (const [name, value] of Object.entries(places))
    plot.style.setProperty(`--${name}`, `${50 + (48 * value) / reach}%`);
  const [a, b] = row.values;
  return h(
    "li",
    { class: row.real ? "real" : null },
    h("p", {}, row.title, h("small", { class: "number" }, t("{a} under A, {b} under B", { a, b }))),
    plot,
    h("p", { class: "number difference" }, row.difference, h("small", {}, row.interval)),
  );
}

/** Rows of one unit share a scale. @param {string} title @param {Row[]} rows */
function panel(title, rows) {
  const reach =
    Math.max(...rows.flatMap((row) => [row.low, row.mean, row.high].map((value) => Math.abs(value ?? 0)))) ||
    1;
  const axis = h(
    "span",
    { class: "axis", "aria-hidden": "true" },
    h("span", {}, t("less under B")),
    h("span", {}, t("more under B")),
  );
  const head = h(
    "div",
    { class: "panel-head" },
    h("h3", {}, title),
    axis,
    h("small", {}, t("B − A, and its 95% interval")),
  );
  return (
    rows.length > 0 && h("div", { class: "panel" }, head, h("ul", {}, ...rows.map((row) => line(row, reach))))
  );
}

/** @param {Row[]} rows */
function panels(rows) {
  const units = { chips: t("Chips a deal"), share: t("Share of deals"), count: t("Number a deal") };
  return Object.entries(units).flatMap(
    ([unit, name]) =>
      panel(
        name,
        rows.filter((row) => row.unit === unit),
      ) || [],
  );
}

/** A real difference in plain figures. @param {Row} row */
function plainLine({ title, values }) {
  return h(
    "tr",
    { class: "real" },
    h("th", { scope: "row" }, title),
    ...values.map((value) => h("td", { class: "number" }, value)),
  );
}

/** @param {Row[]} rows */
function realTable(rows) {
  const heads = [t("Real differences"), t("A"), t("B")].map((head) => h("th", { scope: "col" }, head));
  return h(
    "table",
    { class: "changes" },
    h("thead", {}, h("tr", {}, ...heads)),
    h("tbody", {}, ...rows.map(plainLine)),
  );
}

/** @param {string} label @param {string} name @param {string} type @param {string} text */
function download(label, name, type, text) {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  return h("a", { class: "button", href, download: name }, label);
}

/** @param {string} title @param {Answer} answer @param {string} address */
export function findings(title, answer, address) {
  const real = answer.rows.filter((row) => row.real);
  const soft = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
  return [
    h("h2", {}, title),
    h("p", { class: "verdict" }, answer.verdict),
    answer.partial &&
      h(
        "p",
        { class: "problem" },
        t("The time ran out, so these results are partial. The command woodpile compare has no such limit."),
      ),
    real.length > 0 && realTable(real),
    soft(answer.about.join(" · ")),
    ...answer.cautions.map(soft),
    fold(
      t("The statistics"),
      soft(t("A filled point is a real difference. A hollow one may be luck.")),
      ...panels(answer.rows),
      ...answer.notes.map(soft),
    ),
    h(
      "p",
      { class: "buttons" },
      h("a", { class: "button", href: address }, t("Link to this result")),
      download(t("Download as CSV"), "comparison.csv", "text/csv", `\ufeff${answer.csv}`),
      download(t("Download as Markdown"), "comparison.md", "text/markdown", answer.markdown),
    ),
  ];
}
