// The seats and the pieces between them, drawn from a view's zones.

import { arrange, fill, h } from "./dom.js";
import { image, pictureOf, spoken } from "./pieces.js";
import { nameOf, signed, t } from "./words.js";

/** @import { About, Table, Zone } from "./types.js" */
/** @import { Piece, Places } from "./places.js" */

/** Where the other seats are, in order of play from the nearest, for each number of them. */
const SIDES = [[], ["far"], ["right", "left"], ["right", "far", "left"]];

export class Board {
  element = h("section", { class: "board", "aria-label": t("The table") });
  /** The near seat, which the page puts beside the hand. */
  near = h("section", { class: "seat" });
  narration = h("p", { class: "narration", "aria-hidden": true });
  #about;
  #places;
  /** Pictures are kept from one drawing to the next, so that they do not blink. @type {Map<number, HTMLImageElement>} */
  #images = new Map();

  /** @param {About} about @param {Places} places */
  constructor(about, places) {
    this.#about = about;
    this.#places = places;
    this.element.style.setProperty("--others", String(about.seats - 1));
  }

  forget() {
    this.#images.clear();
  }

  /** @param {Table} table @param {number | null} turn The seat to show as deciding. */
  draw(table, turn) {
    const { seats } = this.#about;
    const { zones, seat: own } = table.view;
    /** @type {HTMLElement[]} */
    const parts = [];
    for (let step = 1; step <= seats; step++) {
      const seat = ((own ?? 0) + step) % seats;
      const its = zones.filter((zone) => zone.seat === seat && !(zone.kind === "hand" && seat === own));
      const element = step === seats ? this.near : h("section", { class: "seat" });
      element.classList.toggle("to-move", seat === turn);
      element.ariaLabel = nameOf(table, seat);
      fill(element, this.#plate(table, seat, its), ...its.map((zone) => this.#stored(zone)));
      const rows = its.filter((zone) => zone.kind === "row").map((zone) => this.#row(zone, nameOf(table, seat)));
      for (const placed of step === seats ? rows : [element, ...rows]) {
        placed.dataset.side = SIDES[seats - 1][step - 1] ?? "near";
        placed.style.setProperty("--column", String(seats - step));
        parts.push(placed);
      }
    }
    arrange(this.element, [...parts, this.narration]);
  }

  /** @param {Table} table @param {number} seat @param {Zone[]} zones */
  #plate(table, seat, zones) {
    const { bot } = table.players[seat];
    const chips = signed(table.earlier[seat] + table.view.chips[seat]);
    const plate = h(
      "div",
      { class: "plate", title: bot && t("A bot: {level}", { level: bot }) },
      h("h2", {}, nameOf(table, seat)),
      h("span", { class: "number", title: t("Chips in this match") }, h("span", { class: "spoken" }, t("Chips:")), chips),
    );
    const badges = zones
      .filter((zone) => zone.kind === "badge")
      .map(({ label, hint, lit }) =>
        h("span", { class: lit ? "badge lit" : "badge", title: hint }, label, h("span", { class: "spoken" }, ` ${hint}`)),
      );
    return h("div", { class: "who" }, plate, h("div", { class: "badges" }, ...badges));
  }

  /** A hand or a pile, which stay by their seat. @param {Zone} zone */
  #stored(zone) {
    const pieces = this.#places.at(zone.name);
    const backs = () => pieces.map((piece) => this.#image({ ...piece, code: null }));
    if (zone.kind === "hand") {
      const label = t("{n} in hand", { n: pieces.length });
      return h("div", { class: "zone-hand piece-row", role: "img", "aria-label": label }, ...backs());
    }
    if (zone.kind !== "pile") return null;
    const stacks = h("div", { class: "stacks" });
    backs().forEach((back, index) => {
      if (index % zone.depth === 0) stacks.append(h("div", { class: "stack" }));
      back.style.setProperty("--level", String(index % zone.depth));
      stacks.lastElementChild?.append(back);
    });
    return h("div", { class: "zone-pile" }, stacks, zone.label);
  }

  /** @param {Zone} zone @param {string} who */
  #row(zone, who) {
    const pieces = this.#places.at(zone.name);
    const shown = h("div", { class: "piece-row" }, ...pieces.map((piece) => this.#image(piece)));
    if (pieces.length) {
      const values = { who, pieces: spoken(this.#about, pieces) };
      shown.role = "img";
      shown.ariaLabel = zone.lit ? t("{who}: {pieces}, the best so far", values) : t("{who}: {pieces}", values);
    }
    const caption = h("span", { class: "caption", "aria-hidden": true }, pieces.length > 0 && zone.label);
    return h("div", { class: zone.lit ? "zone-row lit" : "zone-row" }, shown, caption);
  }

  /** @param {Piece} piece */
  #image(piece) {
    let element = this.#images.get(piece.id);
    if (element?.getAttribute("src") !== pictureOf(this.#about, piece.code)) element = undefined;
    element ??= image(this.#about, piece);
    element.dataset.piece = String(piece.id);
    this.#images.set(piece.id, element);
    return element;
  }
}
