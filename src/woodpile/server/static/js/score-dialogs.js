// The scoring page's dialogs: the players, the house rules, and starting again.

import { openDialog } from "./dialog.js";
import { h, part, pills } from "./dom.js";
import { setting } from "./house-rules.js";
import { t } from "./words.js";

/** @import { Entry, Value } from "./types.js" */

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
      /** @type {HTMLDialogElement | null} */ (part("dialog"))?.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  });
  openDialog(title, form);
}

/** @param {string[]} names @param {(names: string[]) => unknown} save */
export function openPlayers(names, save) {
  const inputs = names.map((value) => h("input", { type: "text", value, maxlength: 40, autocomplete: "off" }));
  for (const input of inputs) input.addEventListener("focus", () => input.select());
  const lines = inputs.map((input, seat) => h("label", { class: "player" }, t("Player {n}", { n: seat + 1 }), input));
  const note = h("p", { class: "soft" }, t("In the order of play."));
  openForm(t("Players"), t("Save"), () => save(inputs.map((input) => input.value)), note, ...lines);
}

/** @param {Entry} entry @param {Record<string, Value>} current @param {(options: Record<string, Value>) => unknown} save */
export function openRules(entry, current, save) {
  const standard = entry.about.options;
  const lines = new Map(entry.options.map((option) => [option.name, setting(option)]));
  const show = (/** @type {Record<string, Value>} */ options) => lines.forEach((line, name) => line.set(options[name] ?? standard[name]));
  // An option that is left alone is not sent, since its default may depend on another.
  const changed = () => Object.fromEntries([...lines].flatMap(([name, line]) => (line.get() === standard[name] ? [] : [[name, line.get()]])));
  const presets = [{ name: "standard", title: t("Standard"), options: {} }, ...entry.presets];
  const choices = pills(t("Start from"), "preset", presets.map((p) => [p.name, p.title]), "", (name) => {
    show(presets.find((preset) => preset.name === name)?.options ?? {});
  });
  show(current);
  openForm(t("House rules"), t("Save"), () => save(changed()), choices, h("div", {}, ...[...lines.values()].map((line) => line.element)));
}
