// The table's page: it joins the connection, the director and the parts that they draw.

import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { Connection } from "./connection.js";
import { openDialog } from "./dialog.js";
import { Director } from "./director.js";
import { button, enable, fill, h, part, say } from "./dom.js";
import { Hand } from "./hand.js";
import { openHints } from "./hints.js";
import { openLastTrick, openMenu } from "./menu.js";
import { pause } from "./motion.js";
import { forcedMove } from "./picking.js";
import { People, remark } from "./people.js";
import { isCards, native } from "./pieces.js";
import { resultPanel } from "./result.js";
import { ask } from "./server.js";
import { forced } from "./settings.js";
import { nameOf, t } from "./words.js";

/** @import { Fixed, Live, Message, Request, Result, Table, Waiting } from "./types.js" */

const SPOKEN_LINES = 12;
/** How long a watcher is left with a result, in milliseconds. */
const WATCHERS_PAUSE = 6000;

const id = location.pathname.split("/")[2];
const record = `/api/tables/${id}/record`;
/** @type {Fixed} */
const { about, kind, challenge, hints } = await ask(`tables/${id}`);

const chartTitle = about.recalls ? t("Ranking") : t("Chart");
const progress = h("span", { class: "progress" });
const notice = h("p", { class: "notice", role: "alert" });
const spoken = h("div", { class: "spoken", role: "log" });
const play = h("div", { class: "play" });
const people = new People(id, (wish) => latest && connection.request({ ...wish, version: latest.version }));
const felt = h("div", { class: "felt" }, people.strip, play, notice, spoken);

const charts = [new Chart(about), new Chart(about)];
const hand = new Hand(about, {
  play: (move) => request("move", move),
  check: (move) => connection.send({ type: "check", version: latest?.version ?? 0, move }),
  picked: (codes) => charts.forEach((chart) => chart.point(codes)),
});
const director = new Director({ element: felt, clear, draw, tell, rest, picked: () => hand.picked });
const board = new Board(about, director.places);
board.remark = (/** @type {number} */ seat) => (latest && kind === "friends" ? remark(latest, seat) : "");

const tools = {
  chart: button("button quiet opens-chart", chartTitle, () => openDialog(chartTitle, charts[1].element)),
  recall: button("button quiet", t("Last trick"), () => director.shown && openLastTrick(about, director.shown)),
  hint: button("button quiet", t("Hint"), hint),
  undo: button("button quiet", t("Undo"), () => request("undo")),
  people: button("button quiet", t("People"), () => people.openList()),
  menu: button("button quiet", t("Menu"), showMenu),
};

/** The table as the server last sent it. @type {Live | Waiting | null} */
let latest = null;
/** The last that the director was given. @type {Live | null} */
let directed = null;
/** The deal whose result the player has done with. Until then it stays, though somebody else deals the next. */
let dismissed = 0;
/** Whether the table is still, and the server owes no answer. */
let resting = false;

/** A request that is decided by looking at the deal. @param {"move" | "undo" | "next"} type @param {string} [move] */
function request(type, move) {
  if (!resting || !latest) return;
  stir();
  connection.request({ type, version: latest.version, move });
}

function hint() {
  const asked = director.shown;
  // Somebody may take a move back while the hints are open.
  openHints(about, ask(`tables/${id}/hints`, {}), (move) => director.shown === asked && request("move", move));
}

function stir() {
  resting = false;
  enable(tools.hint, false);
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
  drawCompany();
  if (view.result) {
    showResult(table, view.result);
  } else if (view.legal.length && !table.players[view.seat ?? 0].bot) {
    hand.open(view);
    if (document.activeElement === document.body || hand.element.contains(document.activeElement)) hand.focus();
    if (!undone) playIfForced(table);
  } else {
    const mover = view.turn === null || table.players[view.turn].bot ? "" : t("Waiting for {who}.", { who: nameOf(table, view.turn) });
    hand.close(view.seat === null ? `${t("You are watching.")} ${mover}` : mover);
  }
}

/** @param {Table} table @param {Result} result */
function showResult(table, result) {
  const seated = table.view.seat !== null;
  const rematch = latest?.rematch;
  const next = () => {
    dismissed = table.number;
    if (latest?.number === table.number) request("next");
    else follow();
  };
  const again = () => {
    if (challenge || rematch) location.assign(challenge ? `/challenge/${challenge}` : `/table/${rematch}`);
    else connection.request({ type: "rematch", version: table.version });
  };
  const ownLabel = kind === "bots" ? t("Play again") : rematch ? t("Join the rematch") : t("Rematch");
  const againLabel = challenge ? t("Compare and share") : seated || (rematch && latest?.place !== null) ? ownLabel : rematch ? t("Watch the rematch") : "";
  const alone = challenge ? { record: `${record}?deal=${table.number}`, outlook: t("Each deal of a challenge starts afresh.") } : {};
  felt.querySelector(".result")?.remove();
  play.before(resultPanel(about, table, result, { next, again, againLabel, record, review: `/table/${id}/review/${table.number}`, ...alone }));
  play.hidden = true;
  part("#verdict").focus({ preventScroll: true });
  scrollTo(0, 0);
  if (!seated) {
    pause(WATCHERS_PAUSE).then(() => {
      dismissed = table.number;
      follow();
    });
  }
}

/** The server is sent an ordinary move, after a person's uneven pause, so nobody can tell that it was forced.
 * @param {Table} table */
async function playIfForced(table) {
  const move = forced.value === "play" && forcedMove(table.view);
  if (!move) return;
  await pause(700 + Math.random() * 1500);
  if (director.shown === table && !latest?.undo) request("move", move);
}

/** @param {string} text */
function complain(text) {
  say(notice, text);
}

/** All that the deal's picture and the player's choices depend on. @param {Live | null} table */
function essence(table) {
  return JSON.stringify(table && [table.number, table.rematch, table.players[table.view.seat ?? 0].bot, table.view]);
}

/** Has the director catch up with the server. Somebody's coming or going leaves the picked pieces as they are. */
function follow() {
  if (latest?.type !== "table") return;
  const behind = directed?.view.result && directed.number < latest.number && dismissed < directed.number;
  if (!behind && (director.busy || essence(latest) !== essence(directed))) {
    if (latest === directed) return;
    stir();
    director.show((directed = latest));
  } else if (director.shown) {
    director.shown.players = latest.players;
    board.refresh();
  }
  drawCompany();
}

/** Shows all that is not the deal itself, and marks the browser's tab when the table waits for this player. */
function drawCompany() {
  if (!latest) return;
  const { place, undo, players } = latest;
  const toMove = latest.type === "table" && latest.view.legal.length > 0 && !undo;
  const due = place !== null && !players[place].bot && (toMove || Boolean(undo?.awaited.includes(place)));
  document.title = `${due ? `● ${t("Your turn")} · ` : ""}${about.title} · Woodpile`;
  const icon = due ? "/static/icon-turn.svg" : "/static/icon.svg";
  if (part("link[rel=icon]").getAttribute("href") !== icon) part("link[rel=icon]").setAttribute("href", icon);
  const behind = Boolean(directed && directed.number < latest.number);
  enable(tools.hint, resting && !behind && due && toMove);
  enable(tools.undo, resting && !behind && latest.type === "table" && latest.can_undo);
  if (kind === "friends") people.draw(latest, behind);
}

/** Shows the room in which people gather, or else the table. @param {Live | Waiting} table */
function furnish(table) {
  const waiting = table.type === "waiting";
  document.documentElement.classList.toggle("gathering", waiting);
  play.hidden = waiting;
  felt.querySelector(".waiting")?.remove();
  if (waiting) felt.append(people.waitingRoom(about, table));
}

/** @param {Message} message @param {Request} [answered] */
function receive(message, answered) {
  if (message.type === "checked") return hand.explain(message.text, message.move);
  if (message.type === "presence") {
    if (!latest || String(latest.away) === String(message.away)) return;
    latest.away = message.away;
    board.refresh();
    return drawCompany();
  }
  if (message.type === "refused") {
    // When two ask for the next deal at once, both have what they wanted.
    const moot = answered?.type === "next" && latest && latest.version > answered.version;
    if (answered?.type === "sit") people.complain(message.text);
    else if (!moot) complain(message.text);
  } else {
    if (answered?.type === "rematch") return location.assign(`/table/${message.rematch}`);
    if (answered?.type === "sit") document.querySelector("dialog")?.close();
    if (message.type !== latest?.type) furnish(message);
    const refusedUndo = latest?.undo && !message.undo && message.type === "table" && essence(message) === essence(directed);
    if (message.version !== latest?.version) complain(refusedUndo ? t("The move stands.") : "");
    people.complain("");
    latest = message;
    follow();
    drawCompany();
  }
  if (answered && !resting && director.shown && !director.busy) rest(director.shown, true);
}

function showMenu() {
  if (!director.shown) return;
  const transfer = button("button", t("Move to another device"), () => {
    document.querySelector("dialog")?.close();
    people.openTransfer();
  });
  const replay = (director.shown.number > 1 || director.shown.view.result) && h("a", { class: "button", href: `/table/${id}/replay` }, t("Replay"));
  const compare = challenge && h("a", { class: "button", href: `/challenge/${challenge}` }, t("Compare and share"));
  openMenu(about, director.shown, record, replay, compare, latest?.place !== null && transfer);
}

document.documentElement.style.setProperty("--ratio", String(about.ratio));
part(".masthead").append(h("h1", {}, `${about.title} `, native(about.native)), progress);
document.documentElement.classList.toggle("cards", isCards(about));
addEventListener("keydown", () => document.documentElement.classList.add("keys"), { once: true });
tools.recall.hidden = !about.recalls;
tools.hint.hidden = !hints;
tools.undo.hidden = kind === "challenge";
tools.people.hidden = kind !== "friends";
hand.element.prepend(board.dock);
fill(play, board.element, hand.element);
const side = h("section", { class: "side", tabindex: 0, "aria-labelledby": "ranking" }, h("h2", { id: "ranking" }, chartTitle), charts[0].element);
fill(part("main"), felt, side);
document.body.append(h("nav", { class: "tools", "aria-label": t("Table") }, ...Object.values(tools)));

const connection = new Connection(id, receive, (online) => {
  complain(online ? "" : t("The server does not answer. Your match is saved; trying again…"));
});
