// Plays what the server sends at a pace that a person can follow: one event at a time, in order.

import { pause, withFlight } from "./motion.js";
import { Places } from "./places.js";
import { sentence, t } from "./words.js";

/** @import { Happening, Table } from "./types.js" */

/**
 * @typedef {object} Stage
 * @property {Element} element Where the pieces are.
 * @property {(table: Table) => void} clear A deal begins, or the table jumps to another point.
 * @property {(table: Table, turn: number | null, said: Map<number | null, string>) => void} draw
 * @property {(text: string) => void} tell
 * @property {() => Set<number>} picked
 * @property {(table: Table, undone: boolean) => void} rest There is nothing more to show.
 */

/** Milliseconds to wait before another seat's move, and before and after other kinds of event. */
const THINKING = 620;
/** @type {Record<string, [number, number]>} */
const PAUSES = { trick: [1300, 150], note: [200, 1700], clear: [0, 0], say: [THINKING, 250] };
const BEFORE_RESULT = 500;

export class Director {
  places = new Places();
  /** The table as far as it has been shown. @type {Table | null} */
  shown = null;
  /** @type {Table[]} */
  #waiting = [];
  busy = false;
  #stage;
  /** What each seat has said in this trick, such as "Pass". @type {Map<number | null, string>} */
  #said = new Map();
  #undone = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Table} table */
  async show(table) {
    this.#waiting.push(table);
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next; (next = this.#waiting.shift()); ) await this.#advance(next);
    } finally {
      this.busy = false;
    }
    if (this.shown) this.#stage.rest(this.shown, this.#undone);
  }

  /** The events that lead on from what is shown, or `null` if the table has jumped. @param {Table} table */
  #news({ number, view }) {
    const before = this.shown;
    if (before?.number !== number || before.view.seat !== view.seat) return null;
    // While the line was down, moves may have been taken back and others made.
    if (before.view.history.some((move, n) => move !== view.history[n] && !move.includes("?"))) return null;
    const added = view.event_count - before.view.event_count;
    return this.#undone || added > view.events.length ? null : view.events.slice(view.events.length - added);
  }

  /** @param {Table} table */
  async #advance(table) {
    const { view } = table;
    this.#undone = this.shown?.number === table.number && view.history.length < this.shown.view.history.length;
    const news = this.#news(table);
    const last = view.events.findLast(({ text }) => text);
    if (news && this.shown) {
      // Labels and scores stay as they were until the events that change them have been seen.
      const interim = structuredClone(this.shown);
      for (const event of news) await this.#act(interim, event);
      if (view.result && news.length) await pause(BEFORE_RESULT);
    }
    const redraw = () => {
      if (!news) {
        this.places.clear();
        this.#stage.clear(table);
        this.#said.clear();
        this.#stage.tell(this.#undone ? t("A move was taken back.") : last ? sentence(table, last) : "");
      }
      this.places.match(view.zones);
      this.#stage.draw(table, view.turn, this.#said);
    };
    if (!news && !view.history.length && !view.result && this.shown?.number !== table.number) {
      await withFlight(this.#stage.element, redraw);
    } else {
      redraw();
    }
    this.shown = table;
  }

  /** @param {Table} table @param {Happening} event */
  async #act(table, event) {
    const own = event.seat === table.view.seat;
    const [before, after] = PAUSES[event.kind] ?? [THINKING, 0];
    const closes = event.kind === "trick";
    if (closes) this.#stage.tell(sentence(table, event));
    await pause(own && !closes ? 0 : before);
    if (event.text && !closes) this.#stage.tell(sentence(table, event));

    if (closes || event.kind === "lead") this.#said.clear();
    this.#said.set(event.seat, event.kind === "say" ? event.label : "");
    for (const zone of table.view.zones.filter(({ kind }) => kind === "trick")) {
      if (zone.name === event.to) zone.label = event.label;
      if (closes || event.kind === "lead" || event.kind === "beat") zone.lit = zone.name === event.to;
    }
    await withFlight(this.#stage.element, () => {
      this.places.follow(event, this.#stage.picked());
      this.#stage.draw(table, null, this.#said);
    });
    await pause(after);
  }
}
