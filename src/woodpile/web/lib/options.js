// A game's options, as words and as the lines of a form.

import { h, pills } from "./dom.js";
import { listField } from "./list-fields.js";
import { t } from "./words.js";

/** @import { About, Entry, Option, Value } from "./types.js" */

/** @param {Value} value */
export const spell = (value) => (value === true ? "on" : value === false ? "off" : String(value));

/** The options in force that are not at their defaults, in words. @param {About} about */
export const houseRules = (about) =>
  about.house_rules.map(([label, value]) => t("{label}: {value}", { label, value }));

/** The options to send. One that is left alone is not, since its default may depend on another.
 * @param {Entry} entry @param {Record<string, Value>} options */
export function changed(entry, options) {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => spell(value) !== spell(entry.about.options[name])),
  );
}

/**
 * The standard rules and then a game's presets, each with every option.
 * @param {Entry} entry
 * @returns {Entry["presets"]}
 */
export function presetsOf(entry) {
  const standard = {
    name: "standard",
    title: t("Standard"),
    text: t("Every option at its default."),
    options: {},
  };
  return [standard, ...entry.presets].map((preset) => ({
    ...preset,
    options: { ...entry.about.options, ...preset.options },
  }));
}

/**
 * The preset that has just these options, if any.
 * @param {Entry} entry
 * @param {Record<string, Value>} options
 */
export function presetFor(entry, options) {
  return presetsOf(entry).find((preset) =>
    Object.entries(options).every(([name, value]) => spell(value) === spell(preset.options[name])),
  );
}

/** Part of a form that stays shut until it is opened, or has a field that must be put right.
 * @param {string} title @param {HTMLElement[]} content */
export function fold(title, ...content) {
  const element = h("details", { class: "fold" }, h("summary", {}, title), ...content);
  element.addEventListener("invalid", () => (element.open = true), { capture: true });
  return element;
}

/** @param {Option} option @param {Value} value */
const gradeOf = (option, value) =>
  option.grade && option.given && !option.given.includes(value) ? t("your own") : option.grade;

/** The line of a list or a table. @param {Option} option @param {NonNullable<Option["list"]>} list */
function listLine(option, list) {
  const field = listField(list, !option.default);
  const grade = h("span", { class: "grade" });
  const range = "low" in list && ` ${t("From {low} to {high}.", { low: list.low, high: list.high })}`;
  const element = h(
    "fieldset",
    { class: "setting list" },
    h("legend", {}, option.title),
    h("p", {}, option.text, range, grade),
    ...field.parts,
  );
  const explain = () => (grade.textContent = gradeOf(option, field.get()));
  element.addEventListener("change", explain);
  /** @param {Value} value */
  function set(value) {
    field.set(String(value));
    explain();
  }
  set(option.default);
  return { element, get: field.get, set };
}

/** One line of a form.
 * @param {Option} option @returns {{element: HTMLElement, get: () => Value, set: (value: Value) => void}} */
export function optionLine(option) {
  if (option.list) return listLine(option, option.list);
  const id = `option-${option.name}`;
  const common = { id, "aria-describedby": `${id}-text` };
  const { values } = option;
  const kind = option.choices ? "choice" : typeof option.default;
  const field =
    kind === "choice"
      ? h(
          "select",
          common,
          ...values.map((value) => h("option", { value: spell(value) }, option.labels[spell(value)])),
        )
      : kind === "number"
        ? h("input", { ...common, type: "number", required: "", min: values[0], max: values.at(-1) })
        : h("input", { ...common, type: "checkbox", role: "switch" });
  const box = /** @type {HTMLInputElement} */ (field);
  const meaning = h("span");
  const grade = h("span", { class: "grade" });
  function explain() {
    const range = kind === "number" && t("From {low} to {high}.", { low: box.min, high: box.max });
    meaning.textContent = `${option.text} ${range || (option.meanings[field.value] ?? "")}`;
    grade.textContent = gradeOf(option, line.get());
  }
  field.addEventListener("change", explain);
  const text = h("p", { id: `${id}-text` }, meaning, option.grade && grade);
  const line = {
    element: h("div", { class: "setting" }, h("label", { for: id }, option.title), field, text),
    /** @returns {Value} */
    get: () =>
      kind === "boolean"
        ? box.checked
        : kind === "number"
          ? Number(field.value)
          : (values.find((v) => spell(v) === field.value) ?? ""),
    /** @param {Value} value */
    set(value) {
      if (kind === "boolean") box.checked = Boolean(value);
      else field.value = spell(value);
      explain();
    },
  };
  line.set(option.default);
  return line;
}

/** A game's presets, and a line for each of its options. Those for users' own readings are under a fold.
 * @param {Entry} entry @param {Record<string, Value>} initial Those that are not at their defaults. */
export function rulesForm(entry, initial = {}) {
  const lines = new Map(entry.options.map((option) => [option.name, optionLine(option)]));
  const chosen = () => Object.fromEntries([...lines].map(([name, line]) => [name, line.get()]));
  const show = (/** @type {Record<string, Value>} */ options) =>
    lines.forEach((line, name) => line.set(options[name]));
  const presets = presetsOf(entry);
  const choices = pills(
    t("House rules"),
    "preset",
    presets.map(({ title }, n) => [String(n), title]),
    "",
    (n) => show(presets[Number(n)].options),
  );
  const text = h("p", { class: "soft" });
  const own = entry.options.filter(({ given }) => given);
  const elements = (/** @type {Option[]} */ some) =>
    some.flatMap(({ name }) => lines.get(name)?.element ?? []);
  const list = h("div", {}, ...elements(entry.options.filter(({ given }) => !given)));
  const readings = fold(t("Your own readings"), ...elements(own));
  readings.hidden = own.length === 0;
  readings.open = own.some(({ name }) => name in changed(entry, initial));
  function describe() {
    const preset = presetFor(entry, chosen());
    choices
      .querySelectorAll("input")
      .forEach((input, n) => (input.checked = presets[n].name === preset?.name));
    text.textContent = preset?.text ?? t("Your own house rules.");
  }
  for (const part of [choices, list, readings]) part.addEventListener("change", describe);
  show({ ...entry.about.options, ...initial });
  describe();
  return {
    parts: lines.size > 0 ? [choices, text, list, readings] : [list],
    list,
    wanted: () => changed(entry, chosen()),
  };
}
