// A comparison's result: each difference as a point and its interval, beside a line at zero.

import { h } from "../../lib/dom.js";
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
 * @typedef {{verdict: string, about: string[], notes: string[], partial: boolean, rows: Row[], csv: string}}
 *   Answer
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
    h(
      "p",
      { class: "number difference" },
      row.real && h("span", { class: "tag" }, t("real")),
      row.difference,
      h("small", {}, row.interval),
    ),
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

let download = "";

/** @param {string} title @param {Answer} answer */
export function findings(title, answer) {
  URL.revokeObjectURL(download);
  download = URL.createObjectURL(new Blob(["\ufeff", answer.csv], { type: "text/csv" }));
  const units = { chips: t("Chips a deal"), share: t("Share of deals"), count: t("Number a deal") };
  return [
    h("h2", {}, title),
    h("p", { class: "verdict" }, answer.verdict),
    h("p", { class: "soft" }, answer.about.join(" · ")),
    answer.partial &&
      h(
        "p",
        { class: "problem" },
        t("The time ran out, so these results are partial. The command woodpile compare has no such limit."),
      ),
    ...Object.entries(units).map(([unit, name]) =>
      panel(
        name,
        answer.rows.filter((row) => row.unit === unit),
      ),
    ),
    ...answer.notes.map((note) => h("p", { class: "soft note" }, note)),
    h("p", {}, h("a", { class: "button", href: download, download: "comparison.csv" }, t("Download as CSV"))),
  ];
}
