// Plays what the server sends at a pace that a person can follow: one event at a time, in order.

import { sentence, t } from "../lib/words.js";
import { hurry, paced, pause, withFlight } from "./motion.js";

/** @import { Table } from "../lib/types.js" */
/** @import { DealEvent, View } from "../lib/view-types.js" */
/** @import { PlayArea } from "./play-area.js" */

/** Milliseconds to wait before another seat's move, and before and after other kinds of event. */
const THINKING = 620;
/** @type {Record<string, [number, number]>} */
const PAUSES = {
  deal: [100, 0],
  trick: [1300, 150],
  note: [200, 1700],
  show: [200, 800],
  clear: [0, 0],
  say: [THINKING, 250],
};
const BEFORE_RESULT = 500;

/**
 * Whether `later` has all the moves of `earlier`. The end of a deal reveals those that were hidden, so any
 * move may stand where one of them did.
 * @param {View} earlier
 * @param {View} later
 */
export function leadsOn(earlier, later) {
  const { history } = later;
  return (
    earlier.seat === later.seat &&
    earlier.history.every((move, n) => n < history.length && (move === history[n] || move.includes("?")))
  );
}

export class Animator {
  /** The table as far as it has been shown. @type {Table | null} */
  shown = null;
  /** @type {Table[]} */
  #waiting = [];
  busy = false;
  #area;
  #rest;
  /** What each seat has said in this trick, such as "Pass". @type {Map<number | null, string>} */
  #said = new Map();
  #undone = false;

  /**
   * @param {PlayArea} area
   * @param {(table: Table, undone: boolean) => void} rest Called when there is nothing more to show.
   */
  constructor(area, rest) {
    this.#area = area;
    this.#rest = rest;
  }

  /** @param {Table} table */
  async show(table) {
    this.#waiting.push(table);
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next; (next = this.#waiting.shift());) await this.#advance(next);
    } finally {
      this.busy = hurry.on = false;
    }
    if (this.shown) this.#rest(this.shown, this.#undone);
  }

  /** Goes straight to the last table that was given. */
  skip() {
    hurry.on = this.busy;
  }

  /** The events that lead on from what is shown, or `null` if the table has jumped. @param {Table} table */
  #news({ number, view }) {
    const before = this.shown;
    // While the line was down, moves may have been taken back and others made.
    if (before?.number !== number || !leadsOn(before.view, view)) return null;
    const added = view.event_count - before.view.event_count;
    return added > view.events.length ? null : view.events.slice(view.events.length - added);
  }

  /** @param {Table} table */
  async #advance(table) {
    const { view } = table;
    this.#undone =
      this.shown?.number === table.number && view.history.length < this.shown.view.history.length;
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
        this.#area.clear(table);
        this.#said.clear();
        this.#area.tell(this.#undone ? t("A move was taken back.") : last ? sentence(table, last) : "");
      }
      this.#area.places.match(view.zones);
      this.#area.draw(table, view.turn, this.#said);
    };
    if (!news && !view.history.length && !view.result && this.shown?.number !== table.number) {
      await withFlight(this.#area.felt, redraw);
    } else {
      redraw();
    }
    this.shown = table;
  }

  /** @param {Table} table @param {DealEvent} event */
  async #act(table, event) {
    const own = event.seat === table.view.seat;
    const [before, after] = PAUSES[event.kind] ?? [THINKING, 0];
    const closes = event.kind === "trick";
    if (closes) this.#area.tell(sentence(table, event));
    await pause(own && !closes ? 0 : before);
    if (event.text && !closes) this.#area.tell(sentence(table, event));

    if (closes || event.kind === "lead") this.#said.clear();
    this.#said.set(event.seat, event.kind === "say" ? event.label : "");
    for (const zone of table.view.zones.filter(({ kind }) => kind === "trick")) {
      if (zone.name === event.to) zone.label = event.label;
      if (closes || event.kind === "lead" || event.kind === "beat") zone.lit = zone.name === event.to;
    }
    await withFlight(this.#area.felt, () => {
      this.#area.places.follow(event, this.#area.hand.picked);
      if (paced()) this.#area.draw(table, null, this.#said);
    });
    if (event.to && event.kind !== "deal" && paced()) this.#area.click();
    await pause(after);
  }
}
