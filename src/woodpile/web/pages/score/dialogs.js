// The scoring page's dialogs: the players, the house rules, and starting again.

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { rulesForm } from "../../lib/options.js";
import { t } from "../../lib/words.js";

/** @import { Entry, Value } from "../../lib/types.js" */

/** A dialog that stays open, and says why, if `submit` throws.
 * @param {string} title @param {string} label @param {() => unknown} submit @param {HTMLElement[]} content */
export function openForm(title, label, submit, ...content) {
  const problem = h("p", { class: "problem", role: "alert" });
  const buttons = h("div", { class: "buttons" }, h("button", { class: "button primary" }, label), problem);
  const form = h("form", { class: "house-rules" }, ...content, buttons);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await submit();
      form.closest("dialog")?.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  });
  openDialog(title, form);
}

/** @param {string[]} names @param {(names: string[]) => unknown} save */
export function openPlayers(names, save) {
  const inputs = names.map((value) =>
    h("input", { type: "text", value, maxlength: 40, autocomplete: "off" }),
  );
  for (const input of inputs) input.addEventListener("focus", () => input.select());
  const lines = inputs.map((input, seat) =>
    h("label", { class: "player" }, t("Player {n}", { n: seat + 1 }), input),
  );
  const note = h("p", { class: "soft" }, t("In the order of play."));
  openForm(t("Players"), t("Save"), () => save(inputs.map((input) => input.value)), note, ...lines);
}

/**
 * @param {Entry} entry
 * @param {Record<string, Value>} current
 * @param {(options: Record<string, Value>) => unknown} save
 */
export function openRules(entry, current, save) {
  const rules = rulesForm(entry, current);
  openForm(entry.about.title, t("Save"), () => save(rules.wanted()), ...rules.parts);
}
