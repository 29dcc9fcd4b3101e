// The parts of the table that hold pieces or words: hands, tricks, rows, piles, dice, counters and badges.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { image, pictureOf, row, spoken } from "../lib/pieces.js";
import { t } from "../lib/words.js";

/** @import { About } from "../lib/types.js" */
/** @import { Zone } from "../lib/view-types.js" */
/** @import { Piece, Places } from "./places.js" */

/** A zone's label. A tap on it gives its hint; for the keyboard, the table's menu lists them all.
 * @param {Zone} zone */
function caption({ label, hint }) {
  if (!hint) return h("span", { class: "caption" }, label);
  const element = h(
    "span",
    { class: "caption explained" },
    label,
    h("span", { class: "spoken" }, ` ${hint}`),
  );
  element.addEventListener("click", () => openDialog(label, h("p", {}, hint)));
  return element;
}

export class Zones {
  #about;
  #places;
  /**
   * Pictures are kept from one drawing to the next, so that they do not blink.
   * @type {Map<number, HTMLImageElement>}
   */
  #images = new Map();

  /** @param {About} about @param {Places} places */
  constructor(about, places) {
    this.#about = about;
    this.#places = places;
  }

  forget() {
    this.#images.clear();
  }

  /** Whether a seat's part in the trick is the play to beat. @param {Zone} zone */
  isBest = (zone) => zone.kind === "trick" && zone.lit && this.#places.at(zone.name).length > 0;

  /** Any zone but a trick. @param {Zone} zone */
  draw(zone) {
    const { kind, lit } = zone;
    const pieces = this.#places.at(zone.name);
    const holding = (/** @type {HTMLElement | false} */ content) =>
      h("div", { class: `zone-${kind}${lit ? " lit" : ""}` }, content, caption(zone));
    if (kind === "badge") return holding(zone.pieces.length > 0 && row(this.#about, zone.pieces));
    if (kind === "counters") {
      const counters = Array.from({ length: zone.depth }, () => h("i", { class: "chip" }));
      return holding(h("span", { class: "counters" }, ...counters));
    }
    if (kind === "dice") {
      const { code } = zone.pieces[0];
      return holding(h("img", { src: `/art/dice/${code}.svg`, alt: code }));
    }
    if (kind === "hand") {
      const backs = pieces.filter(({ code }) => !code);
      const faces = pieces.flatMap((piece) => (piece.code ? { ...piece, down: false } : []));
      const fans = [backs, faces].filter((some) => some.length).map((some) => this.#fan(some));
      return h("div", { class: "zone-hand" }, ...fans);
    }
    if (kind === "row") return holding(this.#fan(pieces));
    const stacks = h("div", { class: "stacks" });
    pieces.forEach((piece, index) => {
      const back = this.#image({ ...piece, code: null });
      if (index % zone.depth === 0) stacks.append(h("div", { class: "stack" }));
      back.style.setProperty("--level", String((index % zone.depth) / zone.depth));
      stacks.lastElementChild?.append(back);
    });
    return holding(stacks);
  }

  /** A seat's part in the trick. @param {Zone} zone @param {string} who @param {string} words */
  trick(zone, who, words) {
    const pieces = this.#places.at(zone.name);
    const shown = this.#fan(pieces);
    if (pieces.length) {
      const values = { who, pieces: spoken(this.#about, pieces) };
      shown.ariaLabel = zone.lit
        ? t("{who}: {pieces}, the best so far", values)
        : t("{who}: {pieces}", values);
    }
    const label = h("span", { class: "caption", "aria-hidden": true }, words);
    const element = h("div", { class: this.isBest(zone) ? "zone-trick lit" : "zone-trick" }, shown, label);
    element.style.setProperty("--count", String(Math.max(1, pieces.length)));
    return element;
  }

  /** Pieces side by side. Only backs ever overlap. @param {Piece[]} pieces */
  #fan(pieces) {
    const named = pieces.length ? { role: "img", "aria-label": spoken(this.#about, pieces) } : {};
    return h(
      "div",
      { class: pieces.some(({ code }) => code) ? "fan faces" : "fan", ...named },
      ...pieces.map((piece) => h("span", { class: "slot" }, this.#image(piece))),
    );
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
