// The player's hand, and picking its pieces by tap or key.

import { arrange, button, enable, fill, h, say } from "../lib/dom.js";
import { image, spokenName } from "../lib/pieces.js";
import { t } from "../lib/words.js";
import { Actions } from "./actions.js";
import { hideCramped, resize } from "./hand-layout.js";
import { letter, Notes } from "./notes.js";
import { doubtfulMove, mostPieces, pickedOffers } from "./picking.js";

/** @import { About } from "../lib/types.js" */
/** @import { Group, View } from "../lib/view-types.js" */
/** @import { Piece } from "./places.js" */

/**
 * @typedef {{play: (move: string) => void, check: (move: string) => void, picked: (codes: string[]) => void}}
 *   Listener
 */

/** A hand that can grow has room for at least so many pieces. One of more than `BROAD` takes a whole line. */
const LEAST_ROOM = 6;
const BROAD = 10;

/** Takes the pieces with these codes out of `pieces`. @param {Piece[]} pieces @param {string[]} codes */
function takeOut(pieces, codes) {
  return codes.flatMap((code) => {
    const index = pieces.findIndex((piece) => piece.code === code);
    return index < 0 ? [] : pieces.splice(index, 1);
  });
}

export class Hand {
  /** The ids of the picked pieces. @type {Set<number>} */
  picked = new Set();
  /** How many pieces there is room for: the most that the hand has held in this deal. */
  most = 0;
  narration = h("p", { class: "narration", "aria-hidden": true });
  #about;
  #listener;
  #prompt = h("p", { class: "prompt", role: "status" });
  #why = h("p", { class: "why", role: "status" });
  #hand = h("div", { class: "hand", role: "toolbar", "aria-label": t("Your hand") });
  #notes;
  #actions;
  /** In the order shown. @type {Piece[]} */
  #pieces = [];
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  /** The latest view. @type {View | null} */
  #view = null;
  /** The view in which the player is to move, while they may. @type {View | null} */
  #turn = null;
  /** The move whose refusal is awaited or shown. @type {string | null} */
  #doubt = null;
  /** The place in the hand that takes the focus. */
  #cursor = 0;

  /** @param {About} about @param {Listener} listener */
  constructor(about, listener) {
    this.#about = about;
    this.#listener = listener;
    this.#actions = new Actions(listener.play);
    this.#notes = new Notes(about, (codes) => this.#pick(takeOut([...this.#pieces], codes)));
    this.#hand.addEventListener("keydown", (event) => this.#onKey(event));
    const advice = h("div", { class: "advice" }, this.narration, this.#prompt, this.#why);
    this.element = h("div", { class: "own" }, advice, this.#hand, this.#notes.element, this.#actions.element);
  }

  /** The view in which the player is to move, while they may. */
  get turn() {
    return this.#turn;
  }

  /** Makes ready for another deal, or another point in it. */
  forget() {
    this.picked.clear();
    this.most = 0;
    this.#notes.forget();
  }

  /** @param {number} size The width that the pieces should have, in pixels. */
  resize(size) {
    if (this.most) resize(this.#hand, this.most, this.#hand.children.length, size);
  }

  /** Leaves out the labels for which the size that was chosen has no room. */
  tidy() {
    hideCramped(this.#hand);
    this.#notes.tidy();
  }

  /** `pieces` may be a move ahead of `view`. @param {Piece[]} pieces @param {View} view */
  draw(pieces, view) {
    const hadFocus = this.#hand.contains(document.activeElement);
    const left = [...pieces];
    const groups = view.groups.map(({ label, pieces: codes }) => ({ label, members: takeOut(left, codes) }));
    const shown = [...groups, { label: "", members: left }].filter(({ members }) => members.length);
    this.#view = view;
    this.#pieces = shown.flatMap(({ members }) => members);
    this.#buttons = new Map(
      this.#pieces.map((piece) => [piece.id, this.#buttons.get(piece.id) ?? this.#button(piece)]),
    );
    arrange(
      this.#hand,
      shown.map(({ label, members }, index) => this.#group(index, label, members)),
    );
    if (pieces.length)
      this.most = Math.max(this.most, pieces.length, Math.min(LEAST_ROOM, this.#about.widest_hand));
    this.#hand.hidden = !this.most;
    this.element.classList.toggle("broad", this.most > BROAD || !this.most);
    for (const id of this.picked) if (!this.#buttons.has(id)) this.picked.delete(id);
    this.#refresh();
    if (hadFocus && !this.#hand.contains(document.activeElement)) this.#focus();
  }

  /** Lets the player move. @param {View} view */
  open(view) {
    this.#turn = view;
    this.#actions.offer(view);
    say(this.#prompt, view.prompt);
    const whole = this.#pieces.length === 1 || view.offers.some(({ count }) => count === this.#pieces.length);
    this.#pick(whole && this.#picking ? this.#pieces : []);
    if (document.activeElement === document.body || this.element.contains(document.activeElement))
      this.#focus();
  }

  /** Ends the player's turn. @param {string} text What to show in place of the prompt. */
  close(text = "") {
    const hadFocus = this.#actions.element.contains(document.activeElement);
    this.#turn = this.#doubt = null;
    this.#actions.offer(null);
    say(this.#prompt, text);
    say(this.#why, "");
    this.#listener.picked([]);
    this.#refresh();
    if (hadFocus) this.#focus();
  }

  /** Puts a button of the page's own where the turn's would be, until the hand opens or closes.
   * @param {HTMLElement} element */
  offerInstead(element) {
    fill(this.#actions.element, element);
  }

  /**
   * Shows why a move will not do, if it is still the one picked.
   * @param {string} text
   * @param {string} move
   */
  explain(text, move) {
    if (move === this.#doubt) say(this.#why, text);
  }

  /** Puts the focus on the hand, or on the first button if the turn needs no pieces. */
  #focus() {
    const piece = [...this.#buttons.values()][this.#cursor];
    const first = this.#actions.element.querySelector("button");
    ((this.#picking ? piece : first) ?? piece)?.focus({ preventScroll: true });
  }

  /** Whether the turn can be made with picked pieces. */
  get #picking() {
    return Boolean(this.#turn && pickedOffers(this.#turn).length);
  }

  get #codes() {
    return this.#pieces.filter(({ id }) => this.picked.has(id)).map(({ code }) => code ?? "");
  }

  /** @param {number} index @param {string} label @param {Piece[]} members */
  #group(index, label, members) {
    const element =
      this.#hand.children[index] ??
      h(
        "div",
        { class: "suit", role: "group" },
        h("div", { class: "suit-pieces" }),
        h("span", { class: "suit-name", "aria-hidden": true }),
      );
    element.ariaLabel = label || null;
    say(element.children[1], label);
    const buttons = members.flatMap(({ id }) => this.#buttons.get(id) ?? []);
    const names = members.map(({ code }) => this.#about.pieces[code ?? ""].name);
    // Neighbours of one name share it.
    buttons.forEach((each, place) => {
      const run = [...names.slice(place), ""].findIndex((name) => name !== names[place]);
      const first = names[place] !== names[place - 1];
      say(each.children[2], first ? names[place] : "");
      each.style.setProperty("--run", String(first ? run : 1));
    });
    arrange(element.children[0], buttons);
    return element;
  }

  /** @param {Piece} piece */
  #button(piece) {
    const code = piece.code ?? "";
    const element = button("held", "", () => this.#toggle(piece));
    const face = h(
      "span",
      { class: "face" },
      image(this.#about, { code, down: false }),
      h("span", { class: "tag" }),
    );
    Object.assign(element.dataset, { code, piece: piece.id });
    element.append(face, h("span", { class: "mark" }), h("span", { class: "name" }));
    element.addEventListener("focus", () => {
      this.#cursor = [...this.#buttons.values()].indexOf(element);
      this.#refresh();
    });
    return element;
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
    this.#pick([...this.picked].map((each) => ({ id: each })));
  }

  /** @param {{id: number}[]} pieces */
  #pick(pieces) {
    this.picked = new Set(pieces.map(({ id }) => id));
    this.#doubt = this.#turn && doubtfulMove(this.#turn, this.#codes);
    say(this.#why, "");
    if (this.#doubt) this.#listener.check(this.#doubt);
    this.#listener.picked(this.#codes);
    this.#refresh();
  }

  #refresh() {
    const view = this.#view;
    if (!view) return;
    const membersOf = (/** @type {Group} */ { pieces }) => takeOut([...this.#pieces], pieces);
    const combinations = view.notes.filter((note) => membersOf(note).length === note.pieces.length);
    const members = combinations.map(membersOf);
    this.#cursor = Math.max(0, Math.min(this.#cursor, this.#pieces.length - 1));
    this.#pieces.forEach((piece, index) => {
      const element = /** @type {HTMLButtonElement} */ (this.#buttons.get(piece.id));
      const code = piece.code ?? "";
      const lifted = Boolean(this.#turn?.lifted.includes(code));
      const within = members.flatMap((pieces, n) => (pieces.includes(piece) ? [n] : []));
      const remarks = [
        view.marks[code] ?? [],
        lifted ? t("can be played") : [],
        within.map((n) => combinations[n].label),
      ];
      element.ariaLabel = [spokenName(this.#about, code), ...remarks.flat()].join(", ");
      element.ariaPressed = String(this.picked.has(piece.id));
      element.tabIndex = index === this.#cursor ? 0 : -1;
      element.classList.toggle("lifted", lifted);
      enable(element, this.#picking);
      const [face, mark] = element.children;
      say(face.children[1], within.slice(0, 2).map(letter).join(""));
      say(mark, view.marks[code] ?? "");
    });
    this.#notes.draw(combinations, view.outs, this.#codes, this.#picking);
    this.#actions.update(this.#codes);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const count = this.#pieces.length;
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: this.#cursor + count - 1,
      ArrowRight: this.#cursor + 1,
      Home: 0,
      End: count - 1,
    };
    if (event.key in targets) {
      [...this.#buttons.values()][targets[event.key] % count].focus();
    } else if (event.key === "Enter" && event.repeat) {
      // A key that is held down must not both pick a piece and play it.
    } else if (event.key === "Enter" && this.picked.has(this.#pieces[this.#cursor].id)) {
      this.#actions.take(this.#actions.likeliest);
    } else if (event.key === "ArrowDown") {
      this.#actions.take(this.#turn?.offers.find((offer) => offer.count));
    } else if (event.key === "Escape" && this.#turn) {
      this.#pick([]);
    } else {
      return;
    }
    event.preventDefault();
  }
}
