// Which rules were they playing? Partial records go in, and what they say of each option comes out.

import { ask } from "../../lib/api.js";
import { enable, fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} title
 * @property {string[]} possible
 * @property {string[]} ruled_out
 * @property {string[]} undecided
 * @property {boolean} settled
 *
 * @typedef {{settings: string[], where: string, reason: string}} Reason
 * @typedef {{title: string, about: string[], verdict: string[], rows: Row[], reasons: Reason[], notes: string[]}}
 *   Answer
 */

/** With their names, and in base 64, the records must fit into one request. */
const MOST_BYTES = 160 * 1024;
const OUTLINE = `game = "…"
names = ["East", "South", "West"]

[[deals]]
hands = "?"
moves = """
East: play 4-4; down ?; play 6-6
…
"""
payoffs = [-1, -1, 2]`;

/** The server finds the encoding, so a file is sent as its bytes. @param {File} file */
async function upload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Row[]} rows */
function table(rows) {
  /** @type {["possible" | "ruled_out" | "undecided", string][]} */
  const columns = [
    ["possible", t("Possible")],
    ["ruled_out", t("Ruled out")],
  ];
  if (rows.some((row) => row.undecided.length > 0)) columns.push(["undecided", t("Undecided")]);
  const heads = [t("Option"), ...columns.map(([, head]) => head)];
  const lines = rows.map((row) =>
    h(
      "tr",
      { class: row.settled ? "settled" : null },
      h("th", { scope: "row" }, row.title, h("small", {}, row.name)),
      ...columns.map(([sort]) => h("td", { class: sort }, row[sort].join(t(", ")))),
    ),
  );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col", class: "eyebrow" }, head)))),
    h("tbody", {}, ...lines),
  );
}

/** @param {Reason} reason */
function why({ settings, where, reason }) {
  const head = settings.length > 0 && h("strong", {}, settings.join(t(", ")));
  return h("li", {}, head, h("small", {}, where), h("p", {}, reason));
}

/** @param {Answer} answer */
function findings({ title, about, verdict, rows, reasons, notes }) {
  const soft = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
  return [
    h("h3", {}, title),
    ...about.map(soft),
    ...verdict.map((text) => h("p", { class: "fit-verdict" }, text)),
    rows.length > 0 && table(rows),
    reasons.length > 0 && h("ul", {}, ...reasons.map(why)),
    ...notes.map(soft),
  ];
}

export function fitLink() {
  return h(
    "p",
    {},
    h("a", { href: "#fit" }, t("Or find which rules were played, from your notes of a game")),
  );
}

export function fitPart() {
  const files = h("input", { id: "fit-files", type: "file", multiple: "" });
  const typed = h("textarea", { id: "fit-typed", rows: 11, spellcheck: false, placeholder: OUTLINE });
  const run = h("button", { class: "button primary" }, t("Find the rules"));
  const status = h("p", { class: "soft", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  const result = h("div", { class: "fit-result", tabindex: -1 });
  const labelled = (/** @type {string} */ label, /** @type {HTMLElement} */ field) =>
    h("p", { class: "field" }, h("label", { class: "eyebrow", for: field.id }, label), field);
  const form = h(
    "form",
    {},
    labelled(t("Records"), files),
    labelled(t("Or type one"), typed),
    h("div", { class: "buttons" }, run, status, problem),
  );

  async function answer() {
    const records = [...(files.files ?? [])];
    if (typed.value.trim()) records.push(new File([typed.value], t("The typed record")));
    if (records.length === 0) throw new Error(t("Choose a record, or type one."));
    if (records.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES)
      throw new Error(t("This page takes {n} KB of records. Use “woodpile fit”.", { n: MOST_BYTES / 1024 }));
    const read = await Promise.all(records.map(upload)).catch(() => {
      throw new Error(t("A file has changed or moved since it was chosen. Choose it again."));
    });
    return ask("lab/fit", { files: read });
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (run.ariaDisabled === "true") return;
    enable(run, false);
    fill(result);
    problem.textContent = "";
    status.textContent = t("Trying every set of rules…");
    try {
      fill(result, ...findings(await answer()));
      result.focus();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
    status.textContent = "";
    enable(run, true);
  });

  const lede = t(
    "Write down a deal that you watched, with ? for each piece that you did not see. Learn which house rules it allows, and which move or payment rules out the others.",
  );
  const heading = h("h2", { id: "fit-title" }, t("Which rules were they playing?"));
  return h(
    "section",
    { id: "fit", "aria-labelledby": heading.id },
    h("div", { class: "fit-intro" }, heading, h("p", { class: "soft" }, lede)),
    form,
    result,
  );
}
