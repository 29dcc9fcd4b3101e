// The player's hand: picking pieces by tap or key, and the buttons that play them.

import { arrange, button, enable, fill, h, say } from "./dom.js";
import { doubtfulMove, mostPieces, moveFor } from "./picking.js";
import { image, spokenName } from "./pieces.js";
import { t } from "./words.js";

/** @import { About, Offer, View } from "./types.js" */
/** @import { Piece } from "./places.js" */

/** @typedef {{play: (move: string) => void, check: (move: string) => void, picked: (codes: string[]) => void}} Listener */

const NARROWEST = 8;
const letter = (/** @type {number} */ index) => String.fromCharCode(65 + index);

export class Hand {
  /** The ids of the picked pieces. @type {Set<number>} */
  picked = new Set();
  #about;
  #listener;
  #prompt = h("p", { class: "prompt", role: "status" });
  #why = h("p", { class: "why", role: "status" });
  #hand = h("div", { class: "hand", role: "toolbar", "aria-label": t("Your hand") });
  #notes = h("div", { class: "notes", role: "group", "aria-label": t("Combinations in your hand") });
  #actions = h("div", { class: "actions" });
  parts = [h("div", { class: "advice" }, this.#prompt, this.#why), this.#hand, this.#notes, this.#actions];
  #suits;
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  /** The view in which the player is to move, if they are. @type {View | null} */
  #turn = null;
  /** @type {View["notes"]} */
  #combinations = [];
  /** The move whose refusal is awaited or shown. @type {string | null} */
  #doubt = null;
  /** The place in the hand that takes the focus. */
  #cursor = 0;

  /** @param {About} about @param {Listener} listener */
  constructor(about, listener) {
    this.#about = about;
    this.#listener = listener;
    this.#suits = about.suits.map(({ name, ranks }) => {
      const row = h("div", { class: "suit-pieces" });
      const label = h("span", { class: "suit-name", "aria-hidden": true }, name);
      return { codes: ranks.flat(), row, element: h("div", { class: "suit", role: "group", "aria-label": name }, row, label) };
    });
    this.#hand.style.setProperty("--across", String(NARROWEST));
    this.#hand.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Piece[]} pieces @param {View["notes"]} combinations */
  draw(pieces, combinations) {
    const hadFocus = this.#hand.contains(document.activeElement);
    const order = this.#suits.flatMap(({ codes }) => codes);
    this.#pieces = pieces.toSorted((a, b) => order.indexOf(a.code ?? "") - order.indexOf(b.code ?? ""));
    this.#buttons = new Map(this.#pieces.map((piece) => [piece.id, this.#buttons.get(piece.id) ?? this.#button(piece)]));
    for (const { codes, row } of this.#suits) {
      arrange(row, this.#pieces.filter(({ code }) => codes.includes(code ?? "")).map((piece) => this.#elementOf(piece)));
    }
    arrange(this.#hand, this.#suits.filter(({ row }) => row.children.length).map(({ element }) => element));
    this.#showCombinations(combinations.filter((note) => this.#find(note.pieces).length === note.pieces.length));
    this.#refresh();
    if (hadFocus && !this.#hand.contains(document.activeElement)) this.focus();
  }

  /** Lets the player move. @param {View} view */
  open(view) {
    this.#turn = view;
    const whole = this.#pieces.length === 1 || view.offers.some(({ count }) => count === this.#pieces.length);
    this.picked = new Set(whole ? this.#pieces.map(({ id }) => id) : []);
    fill(this.#actions, ...view.offers.map((offer) => button("button", offer.label, () => this.#take(offer))));
    say(this.#prompt, view.prompt);
    this.#onPick();
  }

  /** Ends the player's turn. @param {string} text What to show in place of the prompt. */
  close(text = "") {
    const hadFocus = this.#actions.contains(document.activeElement);
    this.#turn = this.#doubt = null;
    fill(this.#actions);
    say(this.#prompt, text);
    say(this.#why, "");
    this.#listener.picked([]);
    this.#refresh();
    if (hadFocus) this.focus();
  }

  /** Shows why a move will not do. Without `move`, it is the one just tried.
   * @param {string} text @param {string} [move] */
  explain(text, move) {
    if (move === undefined || move === this.#doubt) say(this.#why, text);
  }

  focus() {
    [...this.#buttons.values()][this.#cursor]?.focus({ preventScroll: true });
  }

  /** @param {Piece} piece */
  #elementOf(piece) {
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(piece.id));
  }

  /** The hand's pieces with these codes. @param {string[]} codes */
  #find(codes) {
    const left = [...this.#pieces];
    return codes.flatMap((code) => {
      const index = left.findIndex((piece) => piece.code === code);
      return index < 0 ? [] : left.splice(index, 1);
    });
  }

  get #codes() {
    return this.#pieces.filter(({ id }) => this.picked.has(id)).map(({ code }) => code ?? "");
  }

  /** @param {Piece} piece */
  #button(piece) {
    const element = button("held", "", () => this.#toggle(piece));
    const face = h("span", { class: "face", "data-piece": piece.id }, image(this.#about, { ...piece, down: false }), h("span", { class: "tag" }));
    element.dataset.code = piece.code ?? "";
    element.append(face, h("span", { class: "name" }, this.#about.pieces[piece.code ?? ""].name));
    element.addEventListener("focus", () => {
      this.#cursor = [...this.#buttons.values()].indexOf(element);
      this.#refresh();
    });
    return element;
  }

  /** @param {View["notes"]} combinations */
  #showCombinations(combinations) {
    if (JSON.stringify(combinations) === JSON.stringify(this.#combinations)) return;
    this.#combinations = combinations;
    const notes = combinations.map(({ label, pieces }, index) => {
      const note = button("note", label, () => {
        this.picked = new Set(this.#find(pieces).map(({ id }) => id));
        this.#onPick();
      });
      note.prepend(h("span", { class: "tag", "aria-hidden": true }, letter(index)));
      return note;
    });
    fill(this.#notes, ...notes);
  }

  /** @param {Piece} piece */
  #toggle({ id }) {
    if (!this.#turn) return;
    if (!this.picked.delete(id)) {
      // Where a turn takes a fixed number, one more replaces the oldest.
      const fixed = this.#turn.offers.some(({ count }) => count) || mostPieces(this.#turn) === 1;
      while (fixed && this.picked.size >= mostPieces(this.#turn)) this.picked.delete([...this.picked][0]);
      this.picked.add(id);
    }
    this.#onPick();
  }

  #onPick() {
    this.#doubt = this.#turn && doubtfulMove(this.#turn, this.#codes);
    say(this.#why, "");
    if (this.#doubt) this.#listener.check(this.#doubt);
    this.#listener.picked(this.#codes);
    this.#refresh();
  }

  /** @param {Offer} offer */
  #take(offer) {
    const found = this.#turn && moveFor(this.#turn, offer, this.#codes);
    if (found) this.#listener.play(found.move);
  }

  /** The first offer that the picked pieces fit. */
  get #likeliest() {
    const view = this.#turn;
    return view?.offers.find((offer) => moveFor(view, offer, this.#codes));
  }

  #refresh() {
    const view = this.#turn;
    this.#cursor = Math.max(0, Math.min(this.#cursor, this.#pieces.length - 1));
    const members = this.#combinations.map(({ pieces }) => this.#find(pieces));
    this.#pieces.forEach((piece, index) => {
      const element = this.#elementOf(piece);
      const lifted = Boolean(view?.lifted.includes(piece.code ?? ""));
      const within = members.flatMap((pieces, n) => (pieces.includes(piece) ? [n] : []));
      const remarks = [lifted ? t("can beat the trick") : [], within.map((n) => this.#combinations[n].label)].flat();
      element.ariaLabel = [spokenName(this.#about, piece.code ?? ""), ...remarks].join(", ");
      element.ariaPressed = String(this.picked.has(piece.id));
      element.tabIndex = index === this.#cursor ? 0 : -1;
      element.classList.toggle("lifted", lifted);
      enable(element, Boolean(view));
      say(/** @type {Element} */ (element.querySelector(".tag")), within.slice(0, 2).map(letter).join(""));
    });
    for (const note of this.#notes.children) enable(note, Boolean(view));
    view?.offers.forEach((offer, index) => {
      const element = this.#actions.children[index];
      const found = moveFor(view, offer, this.#codes);
      const progress = offer.count > 1 && t("{label} ({n} of {count})", { label: offer.label, n: this.picked.size, count: offer.count });
      say(element, found?.label ? t("{label}: {pieces}", { label: offer.label, pieces: found.label }) : progress || offer.label);
      element.classList.toggle("primary", offer === this.#likeliest);
      enable(element, Boolean(found));
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const count = this.#pieces.length;
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: this.#cursor + count - 1, ArrowRight: this.#cursor + 1, Home: 0, End: count - 1 };
    const several = this.#turn?.offers.find((offer) => offer.count);
    const likeliest = this.#likeliest;
    if (event.key in targets) {
      this.#cursor = targets[event.key] % count;
      this.focus();
    } else if (event.key === "Enter" && event.repeat) {
      // A key that is held down must not both pick a piece and play it.
    } else if (event.key === "Enter" && this.picked.has(this.#pieces[this.#cursor].id)) {
      if (likeliest) this.#take(likeliest);
    } else if (event.key === "ArrowDown" && several) {
      this.#take(several);
    } else if (event.key === "Escape" && this.#turn) {
      this.picked.clear();
      this.#onPick();
    } else {
      return;
    }
    event.preventDefault();
  }
}
