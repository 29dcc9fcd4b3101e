// The table's page: it joins the connection, the director and the parts that they draw.

import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { Connection } from "./connection.js";
import { openDialog } from "./dialog.js";
import { Director } from "./director.js";
import { button, enable, fill, h, part, say } from "./dom.js";
import { Hand } from "./hand.js";
import { openLastTrick, openMenu } from "./menu.js";
import { pause } from "./motion.js";
import { forcedMove } from "./picking.js";
import { isCards, native } from "./pieces.js";
import { resultPanel } from "./result.js";
import { ask, startMatch } from "./server.js";
import { forced } from "./settings.js";
import { t } from "./words.js";

/** @import { About, Message, Table } from "./types.js" */

const SPOKEN_LINES = 12;

const id = location.pathname.split("/")[2];
const record = `/api/tables/${id}/record`;
/** @type {{about: About, bot: string}} */
const { about, bot } = await ask(`tables/${id}`);

const chartTitle = about.recalls ? t("Ranking") : t("Chart");
const progress = h("span", { class: "progress" });
const notice = h("p", { class: "notice", role: "alert" });
const spoken = h("div", { class: "spoken", role: "log" });
const play = h("div", { class: "play" });
const felt = h("div", { class: "felt" }, play, notice, spoken);

const charts = [new Chart(about), new Chart(about)];
const hand = new Hand(about, {
  play: (move) => request("move", move),
  check: (move) => connection.send({ type: "check", version: director.shown?.version ?? 0, move }),
  picked: (codes) => charts.forEach((chart) => chart.point(codes)),
});
const director = new Director({ element: felt, clear, draw, tell, rest, picked: () => hand.picked });
const board = new Board(about, director.places);

const tools = {
  chart: button("button quiet opens-chart", chartTitle, () => openDialog(chartTitle, charts[1].element)),
  recall: button("button quiet", t("Last trick"), () => director.shown && openLastTrick(about, director.shown)),
  undo: button("button quiet", t("Undo"), () => request("undo")),
  menu: button("button quiet", t("Menu"), () => director.shown && openMenu(about, director.shown, record)),
};

/** Whether the table is still, and the server owes no answer. */
let resting = false;

/** @param {"move" | "undo" | "next"} type @param {string} [move] */
function request(type, move) {
  if (!resting || !director.shown) return;
  stir();
  connection.send({ type, version: director.shown.version, move });
}

function stir() {
  resting = false;
  enable(tools.undo, false);
  hand.close();
}

/** @param {Table} table */
function clear(table) {
  board.forget();
  hand.picked.clear();
  felt.querySelector(".result")?.remove();
  play.hidden = false;
  say(progress, t("Deal {number} of {length}", { number: table.number, length: table.length }));
}

/** @param {Table} table @param {number | null} turn @param {Map<number | null, string>} said */
function draw(table, turn, said) {
  const { view } = table;
  const own = view.zones.find((zone) => zone.kind === "hand" && zone.seat === view.seat);
  board.draw(table, turn, said);
  hand.draw(own ? director.places.at(own.name) : [], view);
  // At the end everything is shown, which would only grey the whole chart.
  if (!view.result) for (const chart of charts) chart.tick(view.seen, own?.pieces.map(({ code }) => code ?? "") ?? []);
  enable(tools.recall, view.recall.length > 0);
}

/** @param {string} text */
function tell(text) {
  board.narration.textContent = text;
  if (!text) return;
  spoken.append(h("p", {}, text));
  if (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild?.remove();
}

/** @param {Table} table @param {boolean} undone */
function rest(table, undone) {
  const { view } = table;
  resting = true;
  enable(tools.undo, table.can_undo);
  if (view.result) {
    const again = () => startMatch({ game: about.name, options: about.options, bot, deals: table.length }, complain);
    felt.querySelector(".result")?.remove();
    felt.prepend(resultPanel(about, table, view.result, { next: () => request("next"), again, record }));
    play.hidden = true;
    part("#verdict").focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (view.legal.length) {
    hand.open(view);
    if (document.activeElement === document.body || hand.element.contains(document.activeElement)) hand.focus();
    if (!undone) playIfForced(table);
  } else {
    hand.close(view.seat === null ? t("You are watching. This match belongs to another browser.") : "");
  }
}

/** The server is sent an ordinary move, after a person's uneven pause, so nobody can tell that it was forced.
 * @param {Table} table */
async function playIfForced(table) {
  const move = forced.value === "play" && forcedMove(table.view);
  if (!move) return;
  await pause(700 + Math.random() * 1500);
  if (director.shown === table) request("move", move);
}

/** @param {string} text */
function complain(text) {
  say(notice, text);
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "table") {
    stir();
    complain("");
    director.show(message);
  } else if (message.type === "checked") {
    if (message.version === director.shown?.version) hand.explain(message.text, message.move);
  } else {
    if (director.shown && !director.busy) rest(director.shown, true);
    complain(message.text);
  }
}

document.title = `${about.title} · Woodpile`;
document.documentElement.style.setProperty("--ratio", String(about.ratio));
part(".masthead").append(h("h1", {}, `${about.title} `, native(about.native)), progress);
document.documentElement.classList.toggle("cards", isCards(about));
addEventListener("keydown", () => document.documentElement.classList.add("keys"), { once: true });
tools.recall.hidden = !about.recalls;
hand.element.prepend(board.dock);
fill(play, board.element, hand.element);
const side = h("section", { class: "side", tabindex: 0, "aria-labelledby": "ranking" }, h("h2", { id: "ranking" }, chartTitle), charts[0].element);
fill(part("main"), felt, side);
document.body.append(h("nav", { class: "tools", "aria-label": t("Table") }, ...Object.values(tools)));

const connection = new Connection(id, receive, (online) => {
  if (!online) stir();
  complain(online ? "" : t("The server does not answer. Your match is saved; trying again…"));
});
