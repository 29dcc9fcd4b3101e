// The form for starting a match, made from a game's declared options.

import { openDialog } from "./dialog.js";
import { h, pills } from "./dom.js";
import { nameField } from "./name.js";
import { rulesAddress, startMatch } from "./server.js";
import { t } from "./words.js";

/** @import { Entry, Kind, Lobby, Option, Value } from "./types.js" */

/** One line of the form. @param {Option} option */
export function setting(option) {
  const id = `option-${option.name}`;
  const common = { id, "aria-describedby": `${id}-text` };
  const { values } = option;
  const kind = option.choices ? "choice" : typeof option.default;
  const spell = (/** @type {Value} */ value) => (value === true ? "on" : value === false ? "off" : String(value));
  const field =
    kind === "choice"
      ? h("select", common, ...values.map((value) => h("option", {}, spell(value))))
      : kind === "number"
        ? h("input", { ...common, type: "number", required: "", min: values[0], max: values.at(-1) })
        : h("input", { ...common, type: "checkbox", role: "switch" });
  const box = /** @type {HTMLInputElement} */ (field);
  const meaning = h("span");
  const explain = () => (meaning.textContent = `${option.text} ${option.meanings[field.value] ?? ""}`);
  field.addEventListener("change", explain);
  const text = h("p", { id: `${id}-text` }, meaning, option.grade && h("span", { class: "grade" }, option.grade));
  const line = {
    element: h("div", { class: "setting" }, h("label", { for: id }, option.title), field, text),
    /** @returns {Value} */
    get: () => (kind === "boolean" ? box.checked : kind === "number" ? Number(field.value) : values.find((v) => spell(v) === field.value) ?? ""),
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

/** The settings that are not rules of the game. @param {Entry} entry @param {Lobby} lobby */
function matchSettings(entry, lobby) {
  const bot = setting({
    name: "opponents",
    title: t("Opponents"),
    text: "",
    default: lobby.default_bot,
    values: lobby.bots.map(({ name }) => name),
    choices: true,
    meanings: Object.fromEntries(lobby.bots.map(({ name, text }) => [name, text])),
    grade: "",
  });
  const deals = setting({
    name: "deals",
    title: t("Deals"),
    text: t("How many deals make the match."),
    default: entry.match_length,
    values: [1, lobby.longest_match],
    choices: false,
    meanings: {},
    grade: "",
  });
  const hints = setting({
    name: "hints",
    title: t("Hints"),
    text: t("Whether players may ask for a hint."),
    default: true,
    values: [false, true],
    choices: false,
    meanings: {},
    grade: "",
  });
  return { bot, deals, hints };
}

/** Who the match is against, and what that makes of the other settings.
 * @param {Kind} initial @param {ReturnType<typeof matchSettings>} settings @param {Lobby} lobby */
function company(initial, { deals, hints }, lobby) {
  /** @type {Record<Kind, [string, string, string]>} */
  const kinds = {
    bots: [t("Against bots"), "", t("Start the match")],
    friends: [t("With friends"), t("You get a link to share. Bots fill the seats that stay free."), t("Open the table")],
    challenge: [t("A challenge"), t("Play against the bots, then send the same deals to a friend and compare."), t("Start the challenge")],
  };
  const { label, field } = nameField();
  const naming = h("div", { class: "name-form" }, label, field);
  const text = h("p", { class: "soft" });
  const submit = h("button", { class: "button primary" });
  let kind = initial;
  /** @param {string} value */
  function choose(value) {
    kind = /** @type {Kind} */ (value);
    [, text.textContent, submit.textContent] = kinds[kind];
    text.hidden = naming.hidden = field.disabled = kind === "bots";
    hints.set(kind === "bots");
    hints.element.hidden = kind === "challenge";
    deals.element.querySelector("input")?.setAttribute("max", String(kind === "challenge" ? lobby.longest_challenge : lobby.longest_match));
  }
  choose(initial);
  const choices = pills(t("Play"), "kind", Object.entries(kinds).map(([value, [title]]) => [value, title]), initial, choose);
  return { parts: [choices, text, naming], submit, wanted: () => ({ kind, name: kind === "bots" ? undefined : field.value }) };
}

/** @param {Entry} entry @param {Lobby} lobby @param {Kind} kind */
export function openHouseRules(entry, lobby, kind = "bots") {
  const game = entry.about.name;
  const lines = new Map(entry.options.map((option) => [option.name, setting(option)]));
  const chosen = () => Object.fromEntries([...lines].map(([name, line]) => [name, line.get()]));
  // An option that is left alone is not sent, since its default may depend on another.
  const changed = () => Object.fromEntries(Object.entries(chosen()).filter(([name, value]) => value !== entry.about.options[name]));
  const { bot, deals, hints } = matchSettings(entry, lobby);
  const players = company(kind, { bot, deals, hints }, lobby);

  const standard = { name: "", title: t("Standard"), text: t("Every option at its default."), options: {} };
  const presets = [standard, ...entry.presets].map((preset) => ({
    ...preset,
    options: /** @type {Record<string, Value>} */ ({ ...entry.about.options, ...preset.options }),
  }));
  const presetText = h("p", { class: "soft" });
  const presetPills = pills(t("House rules"), "preset", presets.map((p) => [p.name, p.title]), "", (name) => {
    for (const [option, line] of lines) line.set(presets.find((p) => p.name === name)?.options[option] ?? "");
  });
  const link = h("a", { class: "button quiet", target: "_blank" }, t("Read these rules"));
  const problem = h("p", { class: "problem", role: "alert" });
  const form = h(
    "form",
    { class: "house-rules" },
    ...players.parts,
    presetPills,
    presetText,
    h("div", {}, ...[...lines.values(), bot, deals, hints].map((line) => line.element)),
    h("div", { class: "buttons" }, players.submit, link, problem),
  );

  function refresh() {
    const options = chosen();
    const preset = presets.find((p) => Object.keys(options).every((name) => p.options[name] === options[name]));
    for (const input of presetPills.querySelectorAll("input")) input.checked = input.value === preset?.name;
    presetText.textContent = preset?.text ?? t("Your own house rules.");
    link.href = rulesAddress(game, changed());
    problem.textContent = "";
  }
  form.addEventListener("change", refresh);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wanted = { game, options: changed(), bot: String(bot.get()), deals: Number(deals.get()), hints: Boolean(hints.get()), ...players.wanted() };
    startMatch(wanted, (text) => (problem.textContent = text));
  });
  refresh();
  openDialog(entry.about.title, form);
}
