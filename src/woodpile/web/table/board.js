// The seats and the pieces between them, drawn from a view's zones.

import { arrange, fill, h } from "../lib/dom.js";
import { nameOf, t } from "../lib/words.js";
import { countUp, sendChips } from "./chips.js";
import { Zones } from "./zones.js";

/** @import { About, Table } from "../lib/types.js" */
/** @import { Zone } from "../lib/view-types.js" */
/** @import { Places } from "./places.js" */

/** On a wide table, where up to three other seats are, from the right round to the left. More sit in a row. */
const SIDES = [[], ["far"], ["right", "left"], ["right", "far", "left"]];
/** On a narrow table, no more seats than this fit with the others in one row. More sit in two columns. */
const MOST_IN_A_ROW = 6;

/**
 * Where a seat is when the seats are in two columns: up the right one, then down the left one.
 * @param {number} place Counted anticlockwise from 1. The near seat is the last, at the foot of the left.
 * @param {number} seats
 */
function inTwoColumns(place, seats) {
  const onTheRight = Math.floor(seats / 2);
  return place <= onTheRight
    ? { half: "right", row: onTheRight + 1 - place }
    : { half: "left", row: place - onTheRight };
}

export class Board {
  element = h("section", { class: "board", "aria-label": t("The table") });
  /** Beside the hand: where the near seat goes on a wide table. */
  dock = h("div", { class: "dock" });
  /** A word to put beside a seat's name. @type {(seat: number) => string} */
  remark = () => "";
  #about;
  #places;
  #zones;
  #wide = false;
  /** Each seat's chips in the match, as last drawn. @type {{chips: number, element: HTMLElement}[]} */
  #totals = [];
  #redraw = () => {};

  /** @param {About} about @param {Places} places */
  constructor(about, places) {
    this.#about = about;
    this.#places = places;
    this.#zones = new Zones(about, places);
    this.element.style.setProperty("--others", String(about.seats - 1));
  }

  /** Draws the same again, with new names and remarks. */
  refresh() {
    this.#redraw();
  }

  /** @param {boolean} wide Whether there is room for seats all round the table. */
  spread(wide) {
    if (wide === this.#wide) return;
    this.#wide = wide;
    this.#redraw();
  }

  forget() {
    this.#zones.forget();
    this.#totals = [];
  }

  /** @returns {"cross" | "in-a-row" | "two-columns"} */
  get #seating() {
    const { seats } = this.#about;
    if (this.#wide) return seats <= SIDES.length ? "cross" : "in-a-row";
    return seats <= MOST_IN_A_ROW ? "in-a-row" : "two-columns";
  }

  /** @param {Table} table @param {number | null} turn The seat to show as deciding.
   * @param {Map<number | null, string>} said What seats have said in this trick. */
  draw(table, turn, said) {
    this.#redraw = () => this.draw(table, turn, said);
    const { seats, clockwise } = this.#about;
    const { zones, seat: own } = table.view;
    const seating = this.#seating;
    // A game that plays its tricks by rules of its own needs the same room for them.
    const tricks = this.#about.recalls || zones.some(({ kind }) => kind === "trick");
    this.element.className = `board ${seating} ${tricks ? "tricks" : "no-tricks"}`;
    const draw = (/** @type {Zone[]} */ some) => some.map((zone) => this.#zones.draw(zone));
    const commons = h("div", { class: "commons" }, ...draw(zones.filter(({ seat }) => seat === null)));
    // Unless all the plays lie in the middle, the one to beat does, and the others stay by their seats.
    const stage = tricks && seating !== "cross" && h("div", { class: "stage" });
    const middle = h("div", { class: "middle" }, stage, commons);
    const changes = this.#recount(table);
    /** @type {HTMLElement[]} */
    const parts = [];
    for (let offset = 1; offset <= seats; offset++) {
      const seat = ((own ?? 0) + offset) % seats;
      const near = offset === seats;
      const place = clockwise && !near ? seats - offset : offset;
      const its = zones.filter((zone) => zone.seat === seat && !(zone.kind === "hand" && seat === own));
      const of = (/** @type {string[]} */ ...kinds) => its.filter(({ kind }) => kinds.includes(kind));
      const name = nameOf(table, seat);
      // Two players' rows each run across the table. With more, a row stays with its seat.
      const across = seats === 2;
      const element = h(
        "section",
        { class: seat === turn ? "seat to-move" : "seat", "aria-label": name },
        this.#plate(table, seat),
        ...draw(of("hand")),
        h("div", { class: "standing" }, ...draw(of("pile")), ...draw(of("counters", "badge"))),
        ...draw(across ? [] : of("row")),
      );
      const lying = draw(across ? of("row") : []);
      for (const zone of of("trick")) {
        if (stage && this.#zones.isBest(zone)) {
          const words = zone.label ? t("{who}: {pieces}", { who: name, pieces: zone.label }) : name;
          stage.append(this.#zones.trick(zone, name, words));
          continue;
        }
        const label = stage ? "" : zone.label;
        const words = this.#places.at(zone.name).length ? label : (said.get(seat) ?? "");
        const part = this.#zones.trick(zone, name, words);
        if (near && seating === "in-a-row" && !this.#wide) element.append(part);
        else lying.push(part);
      }
      const { half, row } = inTwoColumns(place, seats);
      for (const placed of [element, ...lying]) {
        placed.dataset.half = half;
        placed.dataset.side = near ? "near" : (SIDES[seats - 1]?.[place - 1] ?? "far");
        placed.style.setProperty("--row", String(row));
        placed.style.setProperty("--column", String(seats - place));
      }
      if (near) fill(this.dock, this.#wide && element);
      if (!near || seating === "two-columns") parts.push(element);
      else if (!this.#wide) middle.prepend(element);
      parts.push(...lying);
    }
    arrange(this.element, [...parts, middle]);
    sendChips(
      this.#totals.map(({ element }) => element),
      changes,
    );
  }

  /** Counts each seat's total to what it now is, and returns the changes. @param {Table} table */
  #recount({ earlier, view }) {
    return earlier.map((before, seat) => {
      const chips = before + view.chips[seat];
      const shown = this.#totals[seat];
      if (shown?.chips === chips) return 0;
      this.#totals[seat] = { chips, element: h("span") };
      countUp(this.#totals[seat].element, shown?.chips ?? chips, chips);
      // The result shows the last payments itself.
      return shown && !view.result ? chips - shown.chips : 0;
    });
  }

  /** @param {Table} table @param {number} seat */
  #plate(table, seat) {
    const total = h(
      "span",
      { class: "number" },
      h("i", { class: "chip" }),
      h("span", { class: "spoken" }, t("Chips:")),
      this.#totals[seat].element,
    );
    return h(
      "div",
      { class: "plate" },
      h("h2", { dir: "auto" }, nameOf(table, seat)),
      total,
      this.remark(seat) && h("span", { class: "remark" }, this.remark(seat)),
    );
  }
}
