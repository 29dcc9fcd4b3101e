// The front page.

import { ask, needed, rulesAddress, startMatch } from "../../lib/api.js";
import { button, fill, h, part } from "../../lib/dom.js";
import { begun, lessonAddress, nextLesson } from "../../lib/lesson-progress.js";
import { native, showcase } from "../../lib/pieces.js";
import { progressOf, t } from "../../lib/words.js";
import { openGivenRules, openHouseRules } from "./house-rules.js";

/** @import { Course } from "../../lib/lesson-progress.js" */
/** @import { Entry, Lobby } from "../../lib/types.js" */

/**
 * The way into a course, until it is finished.
 * @param {Course} course
 * @param {boolean} first Whether it comes before playing.
 */
function invitation(course, first) {
  const lesson = nextLesson(course);
  const values = { game: course.title };
  const label = begun(course) ? t("Go on learning {game}", values) : t("Learn {game} in ten minutes", values);
  return (
    lesson &&
    h("a", { class: first ? "button primary" : "button lessons", href: lessonAddress(course, lesson) }, label)
  );
}

/**
 * @param {Entry} entry
 * @param {Lobby} lobby
 * @param {Course} course
 * @param {HTMLElement | false} playing The matches that wait, which come before all else.
 */
function hero(entry, lobby, course, playing) {
  const learn = invitation(course, !playing);
  const { name, title } = entry.about;
  const problem = h("p", { class: "problem", role: "alert" });
  const play = () => startMatch({ game: name }, (text) => (problem.textContent = text));
  const picture = showcase(entry.about, entry.showcase);
  picture.classList.add("showcase");
  const pitch = h(
    "div",
    { class: "pitch" },
    h("h1", {}, t("Old games, dealt again.")),
    h(
      "p",
      { class: "lede" },
      t(
        "Woodpile is a table for nineteen traditional domino and money-card games of China, Korea, Tibet and Vietnam. Play against bots or with friends, and be told the reason for every rule and every chip.",
      ),
    ),
    h(
      "div",
      { class: "buttons" },
      !playing && learn,
      button(learn || playing ? "button" : "button primary", t("Play {game}", { game: title }), play),
      playing && learn,
      button("button", t("With friends"), () => openHouseRules(entry, lobby, "friends")),
      button("button", t("House rules"), () => openHouseRules(entry, lobby)),
      h("a", { class: "button", href: rulesAddress(name) }, t("How to play")),
    ),
    problem,
  );
  return h("div", { class: "hero" }, playing, pitch, picture);
}

/** The matches in progress, the latest first.
 * @param {{id: string, title: string, started: boolean, number: number, length: number, chips: number}[]} tables */
function resume(tables) {
  const items = tables.map((table, place) => {
    const link = h(
      "a",
      { class: place ? "button" : "button primary", href: `/table/${table.id}` },
      t("Continue {game}", { game: table.title }),
      h("small", {}, progressOf(table)),
    );
    return h("li", {}, link);
  });
  return h("ul", { class: "resume", "aria-label": t("Your matches") }, ...items);
}

/** @param {Entry} entry @param {Lobby} lobby */
function card(entry, lobby) {
  const { about, players, difficulty, evidence } = entry;
  const problem = h("p", { class: "problem", role: "alert" });
  const seats =
    players.length > 1
      ? t("{low} to {high} players", { low: players[0], high: players.at(-1) ?? 0 })
      : t("{n} players", { n: players[0] });
  const level = [t("Easy"), t("Middling"), t("Hard")][difficulty - 1];
  const buttons = [
    button("button", t("Play"), () =>
      startMatch({ game: about.name }, (text) => (problem.textContent = text)),
    ),
    button("button quiet", t("With friends"), () => openHouseRules(entry, lobby, "friends")),
    button("button quiet", t("House rules"), () => openHouseRules(entry, lobby)),
    h("a", { class: "button quiet", href: rulesAddress(about.name) }, t("How to play")),
  ];
  for (const each of buttons)
    each.ariaLabel = t("{label}: {game}", { label: each.textContent ?? "", game: about.title });
  return h(
    "li",
    { class: "game" },
    h("div", { class: "picture" }, showcase(about, entry.showcase)),
    h("h3", {}, `${about.title} `, native(about.native)),
    h("p", { class: "particulars" }, [entry.country, seats, level].filter(Boolean).join(" · ")),
    h("p", { class: "soft" }, entry.summary),
    evidence && h("p", { class: "evidence soft" }, h("b", {}, evidence.title), " · ", evidence.basis),
    h("div", { class: "buttons" }, ...buttons),
    problem,
  );
}

/** @param {Lobby} lobby */
function gallery(lobby) {
  return [...new Set(lobby.games.map(({ family }) => family))].map((family) => {
    const members = lobby.games.filter((entry) => entry.family === family);
    const header = h("header", {}, h("h2", {}, family), h("p", { class: "soft" }, members[0].advice));
    return h(
      "section",
      { class: "family" },
      header,
      h("ul", {}, ...members.map((entry) => card(entry, lobby))),
    );
  });
}

const [lobby, tables] = await needed(Promise.all([ask("games"), ask("tables")]));
const [first] = /** @type {Lobby} */ (lobby).games;
const course = await needed(ask(`lessons/${first.about.name}`));
fill(part("main"), hero(first, lobby, course, tables.length > 0 && resume(tables)), ...gallery(lobby));

const linked = new URLSearchParams(location.search).get("game");
if (linked)
  openGivenRules(await needed(ask(`house-rules/${encodeURIComponent(linked)}${location.search}`)), lobby);
