// Hints: ways to make a turn, each with its worth and a reason.

import { ask } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, enable, fill, h } from "../lib/dom.js";
import { row } from "../lib/pieces.js";
import { t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { About } from "../lib/types.js" */

/**
 * @typedef {{move: string, name: string, pieces: string[], chips: number, margin: number, loss: number,
 *   loss_margin: number, reason: string, searched: boolean}} Hint
 */

/** When the search puts another turn in a guess's place, its button waits so long for a finger on its way. */
const SETTLING_MS = 500;

/** An expected score with its sign. @param {number} amount */
export function chips(amount) {
  const size = Math.abs(amount).toFixed(1);
  return Number(size) === 0 ? size : `${amount > 0 ? "+" : "−"}${size}`;
}

/** How a turn stands to the best one. A guess finds no fault. @param {Hint} hint */
export function standing({ loss, loss_margin: margin, searched }) {
  if (!searched) return t("First guess");
  const values = { loss: loss.toFixed(1), margin: margin.toFixed(1) };
  if (Number(values.loss) === 0) return t("As good");
  return loss > margin ? t("{loss} ±{margin} behind", values) : t("Too close to call");
}

/** One turn: its pieces, its name, its worth and its reason.
 * @param {About} about @param {Hint} hint @param {string} remark @param {Child} [action] */
export function hintCard(about, hint, remark, action) {
  const figure = h("b", {}, chips(hint.chips));
  const parts = hint.searched ? [figure, ` ±${hint.margin.toFixed(1)}`] : ["≈ ", figure];
  const worth = h("span", { class: "worth number" }, ...parts);
  const head = h("div", { class: "hint-head" }, h("span", { class: "eyebrow" }, remark), worth);
  const words = h(
    "div",
    { class: "hint-words" },
    head,
    h("strong", {}, hint.name),
    h("p", { class: "soft" }, hint.reason),
  );
  const pieces = hint.pieces.length > 0 && row(about, hint.pieces);
  return h("li", { class: hint.searched ? "hint" : "hint guessed" }, pieces, words, action);
}

/** Asks for hints by posting `body` to `path`, and shows the network's guess meanwhile. Closing the dialog
 * calls the calculation off.
 * @param {About} about @param {string} path @param {object} body @param {(move: string) => void} play */
export async function openHints(about, path, body, play) {
  const waiting = h(
    "p",
    { class: "soft" },
    t("Playing out the deals that you could be facing…"),
    h("progress", { "aria-label": t("Thinking") }),
  );
  const list = h("ol", { class: "hints" });
  const note = h("div", { "aria-live": "polite" }, waiting);
  const dialog = openDialog(t("Hint"), h("div", { class: "hint-sheet" }, list, note));
  const asking = new AbortController();
  dialog.addEventListener("close", () => asking.abort());
  /** @type {Hint[]} */
  let shown = [];

  /** @param {Hint[]} hints */
  function show(hints) {
    const focused = [...list.querySelectorAll("button")].findIndex((each) => each === document.activeElement);
    const buttons = hints.map((hint, place) => {
      const make = button(place ? "button" : "button primary", t("Play"), () => {
        dialog.close();
        play(hint.move);
      });
      make.ariaLabel = t("Play this: {move}", { move: hint.name });
      if (place < shown.length && shown[place].move !== hint.move) {
        enable(make, false);
        setTimeout(() => enable(make, true), SETTLING_MS);
      }
      return make;
    });
    const remark = (/** @type {Hint} */ hint, /** @type {number} */ place) =>
      hint.searched && !place ? t("Best") : standing(hint);
    fill(list, ...hints.map((hint, place) => hintCard(about, hint, remark(hint, place), buttons[place])));
    if (focused >= 0)
      (buttons.find((_, place) => hints[place].move === shown[focused].move) ?? dialog).focus();
    shown = hints;
  }

  let searched = false;
  // If the guess fails, the search says why, or makes it needless.
  ask(`${path}/guess`, body, "POST", asking.signal).then(
    ({ hints }) => searched || show(hints),
    () => {},
  );
  try {
    const { hints } = await ask(path, body, "POST", asking.signal);
    searched = true;
    show(hints);
    const meaning = t(
      "Chips that you can expect from this deal, with the margin of error. Only what you have seen is used.",
    );
    fill(note, h("p", { class: "grade" }, meaning));
  } catch (error) {
    fill(note, h("p", { role: "alert" }, /** @type {Error} */ (error).message));
  }
}
