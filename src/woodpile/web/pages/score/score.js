// The page that settles deals played with a real set, and keeps the evening's totals.

import { ask, BadRequest, needed, rulesAddress } from "../../lib/api.js";
import { arrange, button, enable, fill, h, part, say } from "../../lib/dom.js";
import { changed, houseRules } from "../../lib/options.js";
import { isCards } from "../../lib/pieces.js";
import { signed, t } from "../../lib/words.js";
import { nextDealer, paymentList, showdown } from "../../table/result.js";
import { openForm, openPlayers, openRules } from "./dialogs.js";
import { field } from "./questions.js";
import { lastGame, savedScores, updateScores } from "./saved-scores.js";

/** @import { About, Entry, Lobby, Value } from "../../lib/types.js" */
/** @import { Group, Payment } from "../../lib/view-types.js" */
/** @import { Question } from "./questions.js" */
/** @import { Line } from "./saved-scores.js" */

/**
 * @typedef {{verdict: string, showdown: Group[], payments: Payment[]} & (Line | {payoffs: null})} Settled
 * @typedef {object} Sheet What the server makes of the answers so far.
 * @property {About} about
 * @property {string[]} names
 * @property {Question[]} questions
 * @property {string | null} missing
 * @property {string | null} problem
 * @property {Settled | null} result
 */

const tools = h("div", { class: "tools" });
const form = h("div", { class: "questions" });
const outcome = h("section", { class: "outcome" });
const totals = h("section", { class: "running-totals" });
const status = h("p", { role: "status" });
const add = button("button primary", t("Add to the totals"), addDeal);

/** @type {Entry} */
let entry;
/** @type {Sheet} */
let sheet;
/** @type {Record<string, unknown>} */
let answers = {};
/** @type {Map<string, HTMLElement>} */
const fields = new Map();
/** Counts requests, so that only the latest one's reply is shown. */
let latest = 0;

const deals = () => savedScores(entry.about.name).deals[sheet.names.length] ?? [];

/** @param {(deals: Line[]) => Line[]} change */
function changeDeals(change) {
  updateScores(entry.about.name, (kept) => (kept.deals[sheet.names.length] = change(deals())));
  freshDeal();
}

function addDeal() {
  if (!sheet.result?.payoffs) return;
  const { payoffs, next_dealer, next_carry } = sheet.result;
  changeDeals((lines) => [...lines, { payoffs, next_dealer, next_carry }]);
  scrollTo(0, 0);
}

/** Empties the form, but for the dealer and the carry that the last deal passes on. */
function freshDeal() {
  const last = deals().at(-1);
  answers = last ? { dealer: last.next_dealer, carry: last.next_carry } : {};
  redraw();
}

function redraw() {
  fields.clear();
  showTotals();
  settle();
}

async function settle() {
  const ticket = ++latest;
  enable(add, false);
  try {
    const reply = await ask("score", {
      game: entry.about.name,
      options: sheet.about.options,
      names: sheet.names,
      answers,
    });
    if (ticket !== latest) return;
    sheet = reply;
    arrange(form, sheet.questions.map(fieldFor));
    if (ticket === latest) showOutcome();
  } catch (error) {
    if (ticket === latest) say(status, /** @type {Error} */ (error).message);
  }
}

/** @param {Question} question */
function fieldFor(question) {
  const { name } = question;
  const answer = (/** @type {unknown} */ value) => {
    if (value === (answers[name] ?? question.default)) return;
    answers[name] = value;
    settle();
  };
  const made =
    fields.get(name) ??
    field(question, {
      about: sheet.about,
      names: sheet.names,
      value: answers[name] ?? question.default,
      answer,
    });
  fields.set(name, made);
  return made;
}

/** @param {number[]} amounts */
function chips(amounts) {
  const items = amounts.map((amount, seat) =>
    h("li", {}, h("span", {}, sheet.names[seat]), h("b", { class: "number" }, signed(amount))),
  );
  return h("ul", { class: "chips" }, ...items);
}

function showOutcome() {
  const { about, names, result, problem, missing, questions } = sheet;
  const next = questions.find(({ name }) => name === missing)?.title ?? "";
  const inBrief = result?.payoffs?.map((amount, seat) => `${names[seat]}\u00a0${signed(amount)}`).join(", ");
  say(status, problem ?? inBrief ?? result?.verdict ?? t("Next: {question}", { question: next }));
  status.className = problem ? "problem" : result ? "settled" : "soft";
  enable(add, Boolean(result?.payoffs));
  outcome.hidden = !result || (!result.payoffs && !result.showdown.length);
  if (!result) return;
  fill(
    outcome,
    h("h2", {}, result.verdict),
    showdown(about, result.showdown),
    result.payoffs && chips(result.payoffs),
    paymentList(result.payments, names, null),
    result.payoffs &&
      h("p", { class: "soft" }, nextDealer(result.next_dealer === null ? null : names[result.next_dealer])),
  );
}

function showTotals() {
  const { names } = sheet;
  const lines = deals();
  const sums = names.map((_, seat) => lines.reduce((sum, line) => sum + line.payoffs[seat], 0));
  const unshared = -sums.reduce((a, b) => a + b);
  const cells = (/** @type {number[]} */ amounts) =>
    amounts.map((amount) => h("td", { class: "number" }, signed(amount)));
  const list = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...[t("Deal"), ...names].map((text) => h("th", { scope: "col" }, text)))),
    h(
      "tbody",
      {},
      ...lines.map((line, n) =>
        h("tr", {}, h("th", { scope: "row" }, String(n + 1)), ...cells(line.payoffs)),
      ),
    ),
  );
  const clear = () =>
    openForm(
      t("New evening"),
      t("Clear the totals"),
      () => changeDeals(() => []),
      h("p", {}, t("This forgets every deal so far. The players and the house rules stay.")),
    );
  const takeBack = () => changeDeals((all) => all.slice(0, -1));
  const buttons = h(
    "div",
    { class: "buttons" },
    button("button quiet", t("Take back the last deal"), takeBack),
    button("button quiet", t("New evening"), clear),
  );
  fill(
    totals,
    h("h2", { class: "eyebrow" }, t("This evening")),
    chips(sums),
    unshared > 0 && h("p", { class: "soft" }, t("In the pot: {n}", { n: unshared })),
    lines.length > 0 &&
      h(
        "details",
        { open: totals.querySelector("[open]") && "" },
        h("summary", {}, t("Deals so far: {n}", { n: lines.length })),
        list,
        buttons,
      ),
  );
}

/** Takes up house rules and names, if the server accepts them.
 * @param {Record<string, Value>} wanted @param {string[]} typed @param {string} [preset] */
async function seat(wanted, typed, preset) {
  const game = entry.about.name;
  /** @type {Sheet} */
  const { about } = await ask("score", { game, options: wanted, preset });
  const names = Array.from({ length: about.seats }, (_, place) => typed[place] ?? "");
  const seats = sheet?.names.length;
  sheet = await ask("score", { game, options: about.options, names });
  const options = changed(entry, about.options);
  updateScores(game, (kept) => Object.assign(kept, { options, names: typed }));
  const rules = houseRules(about).join(" · ");
  fill(
    tools,
    button("button", t("Players"), () =>
      openPlayers(sheet.names, (given) => seat(options, [...given, ...typed.slice(given.length)])),
    ),
    button("button", t("House rules"), () => openRules(entry, options, (chosen) => seat(chosen, typed))),
    h("a", { class: "button quiet", href: rulesAddress(game, options) }, t("How to play")),
    rules && h("p", { class: "soft" }, rules),
  );
  part("main").style.setProperty("--ratio", String(about.ratio));
  part("main").classList.toggle("cards", isCards(about));
  if (seats === about.seats) redraw();
  else freshDeal();
}

async function start() {
  /** @type {[Lobby, string[]]} */
  const [lobby, scored] = await Promise.all([ask("games"), ask("score")]);
  const entries = lobby.games.filter(({ about }) => scored.includes(about.name));
  const typed =
    location.pathname.split("/")[2] || entries.find(({ about }) => about.name === lastGame.get())?.about.name;
  const game = typed ? (await ask("score", { game: decodeURIComponent(typed) })).about.name : scored[0];
  entry = entries.find(({ about }) => about.name === game) ?? entries[0];
  const { options, names } = savedScores(game);
  const { preset, ...query } = location.search ? await ask(`score/${game}/rules${location.search}`) : {};
  // What an older release kept may no longer be accepted.
  await seat(preset || Object.keys(query).length ? query : options, names, preset).catch((error) =>
    error instanceof BadRequest ? seat({}, []) : Promise.reject(error),
  );
  lastGame.set(game);
  history.replaceState(null, "", `/score/${game}`);

  const chooser = h(
    "select",
    { "aria-label": t("Game") },
    ...entries.map(({ about }) => h("option", { value: about.name }, about.title)),
  );
  chooser.value = game;
  chooser.addEventListener("change", () => location.assign(`/score/${chooser.value}`));
  addEventListener("pageshow", () => (chooser.value = game));
  addEventListener("storage", showTotals);
  document.title = `${t("Score a real deal")} · Woodpile`;
  const head = h("header", {}, h("h1", {}, t("Score a real deal")), chooser);
  fill(part("main"), head, tools, totals, form, outcome, h("div", { class: "bar" }, status, add));
}

await needed(start());
