// The seats and the pieces between them, drawn from a view's zones.

import { arrange, fill, h } from "../lib/dom.js";
import { image, pictureOf, row as pieceRow, spoken } from "../lib/pieces.js";
import { nameOf, signed, t } from "../lib/words.js";

/** @import { About, Table } from "../lib/types.js" */
/** @import { Zone } from "../lib/view-types.js" */
/** @import { Piece, Places } from "./places.js" */

/**
 * On a wide screen, where up to three other seats are, from the right round to the left. More sit in a row.
 */
const SIDES = [[], ["far"], ["right", "left"], ["right", "far", "left"]];
/** On a small screen, no more seats than this fit with the others in one row. More sit in two columns. */
const MOST_IN_A_ROW = 6;
const wide = matchMedia("(min-width: 45rem) and (min-height: 32rem)");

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
  /** Beside the hand: where the near seat goes on a wide screen. */
  dock = h("div", { class: "dock" });
  narration = h("p", { class: "narration", "aria-hidden": true });
  /** A word to put beside a seat's name. @type {(seat: number) => string} */
  remark = () => "";
  #about;
  #places;
  /**
   * Pictures are kept from one drawing to the next, so that they do not blink.
   * @type {Map<number, HTMLImageElement>}
   */
  #images = new Map();
  #redraw = () => {};

  /** @param {About} about @param {Places} places */
  constructor(about, places) {
    this.#about = about;
    this.#places = places;
    this.element.style.setProperty("--others", String(about.seats - 1));
    this.element.classList.add(about.seats <= SIDES.length ? "cross" : "in-a-row");
    this.element.classList.toggle("two-columns", about.seats > MOST_IN_A_ROW);
    this.element.classList.toggle("face-to-face", about.seats === 2);
    wide.addEventListener("change", () => this.#redraw());
  }

  /** Draws the same again, with new names and remarks. */
  refresh() {
    this.#redraw();
  }

  forget() {
    this.#images.clear();
  }

  /** @param {Table} table @param {number | null} turn The seat to show as deciding.
   * @param {Map<number | null, string>} said What seats have said in this trick. */
  draw(table, turn, said) {
    this.#redraw = () => this.draw(table, turn, said);
    const { seats, clockwise } = this.#about;
    const { zones, seat: own } = table.view;
    // A game that plays its tricks by rules of its own needs the same room for them.
    const tricks = this.#about.recalls || zones.some(({ kind }) => kind === "trick");
    this.element.classList.toggle("tricks", tricks);
    this.element.classList.toggle("no-tricks", !tricks);
    const commons = h(
      "div",
      { class: "commons" },
      ...zones.filter(({ seat }) => seat === null).map((zone) => this.#zone(zone)),
    );
    /** @type {HTMLElement[]} */
    const parts = [commons];
    for (let offset = 1; offset <= seats; offset++) {
      const seat = ((own ?? 0) + offset) % seats;
      const place = clockwise ? seats - offset : offset;
      const side = offset === seats ? "near" : (SIDES[seats - 1]?.[place - 1] ?? "far");
      const its = zones.filter((zone) => zone.seat === seat && !(zone.kind === "hand" && seat === own));
      const of = (/** @type {string[]} */ ...kinds) => its.filter(({ kind }) => kinds.includes(kind));
      const name = nameOf(table, seat);
      const who = h(
        "div",
        { class: "who" },
        this.#plate(table, seat),
        h("div", { class: "badges" }, ...of("counters", "badge").map((zone) => this.#zone(zone))),
      );
      // Two players' rows each run across the table. With more, a row stays with its seat.
      const rows = of("row").map((zone) => this.#zone(zone));
      const across = seats === 2;
      const element = h(
        "section",
        { class: seat === turn ? "seat to-move" : "seat", "aria-label": name },
        who,
        ...of("hand", "pile").map((zone) => this.#zone(zone)),
        ...(across ? [] : rows),
      );
      const lying = [
        ...of("trick").map((zone) => this.#trick(zone, name, said.get(seat))),
        ...(across ? rows : []),
      ];
      const { half, row } = inTwoColumns(side === "near" ? seats : place, seats);
      for (const placed of [element, ...lying]) {
        placed.dataset.half = half;
        placed.style.setProperty("--row", String(row));
        placed.dataset.side = side;
        placed.style.setProperty("--column", String(seats - place));
      }
      const docked = side === "near" && wide.matches;
      if (side === "near") fill(this.dock, docked && element);
      parts.push(...(docked ? lying : [element, ...lying]));
    }
    arrange(this.element, [...parts, this.narration]);
  }

  /** @param {Table} table @param {number} seat */
  #plate(table, seat) {
    const { bot } = table.players[seat];
    const chips = signed(table.earlier[seat] + table.view.chips[seat]);
    return h(
      "div",
      { class: "plate", title: bot && t("A bot: {level}", { level: bot }) },
      h("h2", { dir: "auto" }, nameOf(table, seat)),
      this.remark(seat) && h("span", { class: "remark" }, this.remark(seat)),
      h(
        "span",
        { class: "number", title: t("Chips in this match") },
        h("span", { class: "spoken" }, t("Chips:")),
        chips,
      ),
    );
  }

  /** @param {Zone} zone */
  #zone(zone) {
    const { kind, label, hint, lit } = zone;
    const pieces = this.#places.at(zone.name);
    const words = () =>
      h(
        "span",
        { class: "caption", title: hint || null },
        label,
        hint && h("span", { class: "spoken" }, ` ${hint}`),
      );
    const classes = `zone-${kind}${lit ? " lit" : ""}`;
    if (kind === "badge")
      return h(
        "div",
        { class: classes },
        zone.pieces.length > 0 && pieceRow(this.#about, zone.pieces),
        words(),
      );
    if (kind === "counters") {
      const counters = Array.from({ length: zone.depth }, () => h("i"));
      return h("div", { class: classes }, h("span", { class: "counters" }, ...counters), words());
    }
    if (kind === "dice") {
      const { code } = zone.pieces[0];
      return h("div", { class: classes }, h("img", { src: `/art/dice/${code}.svg`, alt: code }), words());
    }
    if (kind === "hand")
      return h("div", { class: classes }, this.#fan(pieces.map((piece) => ({ ...piece, down: false }))));
    if (kind === "row") return h("div", { class: classes }, this.#fan(pieces), words());
    const stacks = h("div", { class: "stacks" });
    pieces.forEach((piece, index) => {
      const back = this.#image({ ...piece, code: null });
      if (index % zone.depth === 0) stacks.append(h("div", { class: "stack" }));
      back.style.setProperty("--level", String((index % zone.depth) / zone.depth));
      stacks.lastElementChild?.append(back);
    });
    return h("div", { class: classes }, stacks, words());
  }

  /** Pieces side by side, which overlap if they must. @param {Piece[]} pieces */
  #fan(pieces) {
    const named = pieces.length ? { role: "img", "aria-label": spoken(this.#about, pieces) } : {};
    return h(
      "div",
      { class: "fan", ...named },
      ...pieces.map((piece) => h("span", { class: "slot" }, this.#image(piece))),
    );
  }

  /** @param {Zone} zone @param {string} who @param {string} said */
  #trick(zone, who, said = "") {
    const pieces = this.#places.at(zone.name);
    const shown = this.#fan(pieces);
    if (pieces.length) {
      const values = { who, pieces: spoken(this.#about, pieces) };
      shown.ariaLabel = zone.lit
        ? t("{who}: {pieces}, the best so far", values)
        : t("{who}: {pieces}", values);
    }
    const caption = h("span", { class: "caption", "aria-hidden": true }, pieces.length ? zone.label : said);
    return h("div", { class: zone.lit && pieces.length ? "zone-trick lit" : "zone-trick" }, shown, caption);
  }

  /** @param {Piece} piece */
  #image(piece) {
    let element = this.#images.get(piece.id);
    if (element?.getAttribute("src") !== pictureOf(this.#about, piece.code)) element = undefined;
    element ??= image(this.#about, piece);
    element.dataset.piece = String(piece.id);
    element.classList.toggle("known", Boolean(piece.code));
    element.classList.toggle("down", Boolean(piece.code) && piece.down);
    this.#images.set(piece.id, element);
    return element;
  }
}
