// The front page.

import { button, fill, h, part } from "./dom.js";
import { openHouseRules } from "./house-rules.js";
import { native, row } from "./pieces.js";
import { ask, rulesAddress, startMatch } from "./server.js";
import { signed, t } from "./words.js";

/** @import { Entry, Lobby } from "./types.js" */

/** @param {Entry} entry @param {Lobby} lobby */
function hero(entry, lobby) {
  const { name, title } = entry.about;
  const problem = h("p", { class: "problem", role: "alert" });
  const play = () => startMatch({ game: name }, (text) => (problem.textContent = text));
  const showcase = row(entry.about, entry.showcase);
  showcase.classList.add("showcase");
  const pitch = h(
    "div",
    { class: "pitch" },
    h("h1", {}, t("Old games, dealt again.")),
    h(
      "p",
      { class: "lede" },
      t("Woodpile is a table for the traditional domino and money-card games of China, Korea and Tibet. Play against bots, and be told the reason for every rule and every chip."),
    ),
    h(
      "div",
      { class: "buttons" },
      button("button primary", t("Play {game}", { game: title }), play),
      button("button", t("House rules"), () => openHouseRules(entry, lobby)),
      h("a", { class: "button", href: rulesAddress(name) }, t("How to play")),
    ),
    problem,
  );
  return h("div", { class: "hero" }, pitch, showcase);
}

/** @param {{id: string, title: string, number: number, length: number, chips: number}[]} tables */
function resume(tables) {
  const items = tables.map(({ id, title, number, length, chips }) => {
    const standing = t("Deal {number} of {length}, your chips {chips}", { number, length, chips: signed(chips) });
    return h("li", {}, h("a", { href: `/table/${id}` }, title, h("span", { class: "soft" }, standing)));
  });
  return h("section", { class: "resume" }, h("h2", { class: "eyebrow" }, t("Continue a match")), h("ul", {}, ...items));
}

/** @param {Entry} entry */
function primer({ about, summary }) {
  const suits = about.suits.map(({ name, ranks }) => {
    const items = ranks.map((rank) => h("li", {}, row(about, rank), about.pieces[rank[0]].name));
    const heading = h("h3", { class: "eyebrow" }, t("{suit}, from high to low", { suit: name }));
    return h("div", {}, heading, h("ol", {}, ...items));
  });
  const advice = t("The ranking does not follow the pips, but there is no need to learn it first: the table keeps this chart at hand.");
  const header = h(
    "header",
    {},
    h("h2", {}, `${about.title} `, native(about.native)),
    h("p", { class: "soft" }, `${summary} ${advice}`),
  );
  return h("section", { class: "primer" }, header, ...suits);
}

try {
  const [lobby, tables] = await Promise.all([ask("games"), ask("tables")]);
  const [first] = /** @type {Lobby} */ (lobby).games;
  fill(part("main"), hero(first, lobby), tables.length > 0 && resume(tables), primer(first));
} catch (error) {
  fill(part("main"), h("p", { role: "alert" }, /** @type {Error} */ (error).message));
}
