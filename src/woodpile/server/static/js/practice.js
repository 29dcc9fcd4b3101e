// The practice table: the real table's parts with a coach's panel, driven by your page instead of a socket.
//
// Serve the page with `scripted("NAME")` from `pages.py`, and start `css/NAME.css` with `@import "practice.css";`.
//
//   const start = { game: "tien-gow", hands: ["6-6 …", …] };   // also options, stock, dealer, carry, names
//   const moves = ["play 6-6"];                                // those of chance too
//   const table = new PracticeTable(await aboutOf(start));     // fills <main>; one to a page
//   table.title(t("Puzzle 3"));
//   table.coach(h("p", {}, t("Win the last trick.")));         // the panel: any elements
//   table.controls(button("button primary", t("Next"), next)); // under it; on a phone, at the screen's foot
//
//   await table.jump(await positionOf(start, moves, { seat: 1, open: true }));  // at once; `open` shows all hands
//   table.invite({                                             // the hand is live until the next of these calls
//     check: (move) => objectionTo(start, moves, move),        // optional: why picked pieces will not do
//     play: async (move) => {                                  // a legal move, as text; "down" may name several
//       moves.push(move);
//       await table.show(await positionOf(start, moves, { seat: 1, open: true }));  // acts out what is new
//     },
//   });
//
// Nobody moves unless you say so: add the others' replies to `moves` yourself. The three functions that ask the
// server send it the whole deal, in at most 256 KB. Where the player may not know the deal, give
// `jump` and `show` what a route of your own makes with `practice.position` in Python.

import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { openDialog } from "./dialog.js";
import { Director } from "./director.js";
import { button, enable, fill, h, part, say } from "./dom.js";
import { Hand } from "./hand.js";
import { openLastTrick } from "./menu.js";
import { isCards } from "./pieces.js";
import { resultPanel } from "./result.js";
import { ask } from "./server.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { About, Table, Value } from "./types.js" */

/**
 * @typedef {Table & {open: boolean}} Position
 * @typedef {{game: string, options?: Record<string, Value>, hands: string[], stock?: string, dealer?: number, carry?: number, names?: string[]}} Start
 * @typedef {{play: (move: string) => void, check?: (move: string) => Promise<string>}} Player
 */

const SPOKEN_LINES = 12;

/** @param {Start} start @returns {Promise<About>} */
export const aboutOf = (start) => ask("practice/about", start);

/** The table after `moves`, from `seat` (`null` is a spectator's).
 * @param {Start} start @param {string[]} moves @param {{seat?: number | null, open?: boolean}} how
 * @returns {Promise<Position>} */
export const positionOf = (start, moves, how = {}) => ask("practice/position", { start, moves, ...how });

/** Why the rules refuse `move` after `moves`; empty if they allow it.
 * @param {Start} start @param {string[]} moves @param {string} move @returns {Promise<string>} */
export const objectionTo = async (start, moves, move) => (await ask("practice/check", { start, moves, move })).text;

/** Whether `next` is a later point of the same deal, seen the same way. @param {Position} shown @param {Position} next */
function leadsOn(shown, next) {
  const { history } = next.view;
  const sameSight = shown.view.seat === next.view.seat && shown.open === next.open;
  // The end of a deal reveals the moves that were hidden, so any move may stand where one of those did.
  const same = (/** @type {string} */ move, /** @type {number} */ n) => move === history[n] || (move.includes("?") && n < history.length);
  return sameSight && shown.view.history.every(same);
}

export class PracticeTable {
  /** The latest position given to `jump` or `show`. @type {Position | null} */
  position = null;
  /** Whether a finished deal gives way to its scores and payments. */
  showsResult = true;
  #about;
  #board;
  #charts;
  #director;
  #hand;
  #recall;
  #title = h("span", { class: "progress" });
  #notice = h("p", { class: "notice", role: "alert" });
  #spoken = h("div", { class: "spoken", role: "log" });
  #play = h("div", { class: "play" });
  /** What lies on the felt in place of the deal. */
  #cover = h("div", { class: "cover" });
  #felt = h("div", { class: "felt", tabindex: 0, role: "group", "aria-label": t("Practice table") }, this.#play, this.#cover, this.#notice, this.#spoken);
  #coach = h("section", { class: "coach", tabindex: 0, "aria-label": t("Coach"), "aria-live": "polite" });
  #controls = h("div", { class: "controls" });
  /** @type {Player | null} */
  #player = null;
  /** The director starts afresh when a table's number changes, so each jump gets its own. */
  #jumps = 0;
  /** Those who wait for the table to come to rest. @type {(() => void)[]} */
  #waiting = [];

  /** @param {About} about */
  constructor(about) {
    this.#about = about;
    this.#charts = [new Chart(about), new Chart(about)];
    this.#hand = new Hand(about, {
      play: (move) => this.#dismiss()?.play(move),
      check: (move) => this.#player?.check?.(move).then((text) => this.#hand.explain(text, move), (error) => this.complain(error.message)),
      picked: (codes) => this.point(codes),
    });
    this.#director = new Director({
      element: this.#felt,
      clear: () => this.#clear(),
      draw: (table, turn, said) => this.#draw(table, turn, said),
      tell: (text) => this.#tell(text),
      rest: (table) => this.#rest(table),
      picked: () => this.#hand.picked,
    });
    this.#board = new Board(about, this.#director.places);

    const chartTitle = about.recalls ? t("Ranking") : t("Chart");
    const opensChart = button("button quiet opens-chart", chartTitle, () => openDialog(chartTitle, this.#charts[1].element));
    const side = h("section", { class: "side", tabindex: 0, "aria-labelledby": "ranking" }, h("h2", { id: "ranking" }, chartTitle), this.#charts[0].element);
    this.#recall = button("button quiet recalls", t("Last trick"), () => this.position && openLastTrick(about, this.position));
    this.#recall.hidden = !about.recalls;

    const root = document.documentElement;
    root.style.setProperty("--ratio", String(about.ratio));
    root.classList.toggle("cards", isCards(about));
    addEventListener("keydown", () => root.classList.add("keys"), { once: true });
    document.title = `${about.title} · Woodpile`;
    part(".masthead").append(h("h1", {}, about.title), this.#title, h("div", { class: "aids" }, this.#recall, opensChart));
    this.#hand.element.prepend(this.#board.dock);
    fill(this.#play, this.#board.element, this.#hand.element);
    fill(part("main"), this.#coach, this.#felt, this.#controls, side);
    this.cover();
  }

  /** A few words beside the game's name. @param {Child[]} content */
  title(...content) {
    fill(this.#title, ...content);
  }

  /** Fills the coach's panel. Screen readers read what changes in it. @param {Child[]} content */
  coach(...content) {
    fill(this.#coach, ...content);
    this.#coach.scrollTop = 0;
  }

  /** Replaces the buttons that go with the panel. @param {Child[]} buttons */
  controls(...buttons) {
    fill(this.#controls, ...buttons);
  }

  /** Shows a fault, such as a server that does not answer, until the table next changes. @param {string} text */
  complain(text) {
    say(this.#notice, text);
  }

  /** Points out on the chart where some pieces rank. @param {string[]} codes */
  point(codes) {
    for (const chart of this.#charts) chart.point(codes);
  }

  /** Puts something else on the felt, in place of a deal, until the next `jump` or `show`. @param {Child[]} content */
  cover(...content) {
    this.#dismiss();
    this.position = null;
    this.complain("");
    for (const chart of this.#charts) chart.tick({}, []);
    enable(this.#recall, false);
    this.#lay(...content);
  }

  /** Goes straight to a position. @param {Position} position */
  jump(position) {
    this.#jumps++;
    return this.#direct(position);
  }

  /** Acts out what has happened since the last position, or jumps if it does not lead there. The promise is kept
   * when the table is still again. @param {Position} position */
  show(position) {
    return this.position && leadsOn(this.position, position) ? this.#direct(position) : this.jump(position);
  }

  /** Lets the player make one move, if the seat shown is to move. Call it when the table is still. @param {Player} player */
  invite(player) {
    const view = this.position?.view;
    if (!view?.legal.length) return;
    this.#player = player;
    this.#hand.open(view);
    this.#felt.scrollTop = this.#felt.scrollHeight;
    if (document.activeElement === document.body || this.#hand.element.contains(document.activeElement)) this.#hand.focus();
  }

  /** Ends an invitation, and returns whose it was. */
  #dismiss() {
    const player = this.#player;
    this.#player = null;
    this.#hand.close();
    return player;
  }

  /** @param {Position} position @returns {Promise<void>} */
  #direct(position) {
    this.#dismiss();
    this.position = position;
    this.complain("");
    return new Promise((resolve, reject) => {
      this.#waiting.push(resolve);
      this.#director.show({ ...position, number: this.#jumps }).catch(reject);
    });
  }

  /** @param {Child[]} content */
  #lay(...content) {
    fill(this.#cover, ...content);
    this.#cover.hidden = false;
    this.#play.hidden = true;
    this.#felt.scrollTop = 0;
  }

  #clear() {
    this.#board.forget();
    this.#hand.picked.clear();
    this.#play.classList.toggle("open-hands", Boolean(this.position?.open));
    if (!this.position) return;
    fill(this.#cover);
    this.#cover.hidden = true;
    this.#play.hidden = false;
  }

  /** @param {Table} table @param {number | null} turn @param {Map<number | null, string>} said */
  #draw(table, turn, said) {
    const { view } = table;
    const own = view.zones.find((zone) => zone.kind === "hand" && zone.seat === view.seat);
    this.#board.draw(table, turn, said);
    this.#hand.draw(own ? this.#director.places.at(own.name) : [], view);
    if (!view.result) for (const chart of this.#charts) chart.tick(view.seen, own?.pieces.map(({ code }) => code ?? "") ?? []);
    enable(this.#recall, view.recall.length > 0);
  }

  /** @param {string} text */
  #tell(text) {
    this.#board.narration.textContent = text;
    if (text) this.#spoken.append(h("p", {}, text));
    if (this.#spoken.children.length > SPOKEN_LINES) this.#spoken.firstElementChild?.remove();
  }

  /** @param {Table} table */
  #rest(table) {
    const { result } = table.view;
    if (result && this.showsResult && this.position) {
      const panel = resultPanel(this.#about, table, result, { next: () => {}, again: () => {}, record: "" });
      // A practice deal is no part of a match, so nothing comes next.
      for (const onward of panel.querySelectorAll(".buttons, .verdict > .soft, .scores tr > :last-child")) onward.remove();
      this.#lay(panel);
    }
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
