// Hints: ways to make a turn, each with its worth and a reason.

import { ask } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { row } from "../lib/pieces.js";
import { t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { About } from "../lib/types.js" */

/**
 * @typedef {{move: string, name: string, pieces: string[], chips: number, margin: number, loss: number,
 *   loss_margin: number, reason: string}} Hint
 */

/** An expected score with its sign. @param {number} amount */
export function chips(amount) {
  const size = Math.abs(amount).toFixed(1);
  return Number(size) === 0 ? size : `${amount > 0 ? "+" : "−"}${size}`;
}

/** How a turn stands to the best one. @param {Hint} hint */
export function standing({ loss, loss_margin: margin }) {
  const values = { loss: loss.toFixed(1), margin: margin.toFixed(1) };
  if (Number(values.loss) === 0) return t("As good");
  return loss > margin ? t("{loss} ±{margin} behind", values) : t("Too close to call");
}

/** One turn: its pieces, its name, its worth and its reason.
 * @param {About} about @param {Hint} hint @param {string} remark @param {Child} [action] */
export function hintCard(about, hint, remark, action) {
  const worth = h(
    "span",
    { class: "worth number" },
    h("b", {}, chips(hint.chips)),
    ` ±${hint.margin.toFixed(1)}`,
  );
  const head = h("div", { class: "hint-head" }, h("span", { class: "eyebrow" }, remark), worth);
  const words = h(
    "div",
    { class: "hint-words" },
    head,
    h("strong", {}, hint.name),
    h("p", { class: "soft" }, hint.reason),
  );
  return h("li", { class: "hint" }, hint.pieces.length > 0 && row(about, hint.pieces), words, action);
}

/** Asks for hints by posting `body` to `path`. Closing the dialog calls the calculation off.
 * @param {About} about @param {string} path @param {object} body @param {(move: string) => void} play */
export async function openHints(about, path, body, play) {
  const waiting = h(
    "p",
    { class: "soft" },
    t("Playing out the deals that you could be facing…"),
    h("progress", { "aria-label": t("Thinking") }),
  );
  const content = h("div", { class: "hint-sheet", "aria-live": "polite" }, waiting);
  const dialog = openDialog(t("Hint"), content);
  const asking = new AbortController();
  dialog.addEventListener("close", () => asking.abort());
  try {
    /** @type {{hints: Hint[]}} */
    const { hints } = await ask(path, body, "POST", asking.signal);
    const cards = hints.map((hint, place) => {
      const make = button(place ? "button" : "button primary", t("Play"), () => {
        dialog.close();
        play(hint.move);
      });
      make.ariaLabel = t("Play this: {move}", { move: hint.name });
      return hintCard(about, hint, place ? standing(hint) : t("Best"), make);
    });
    const note = t(
      "Chips that you can expect from this deal, with the margin of error. Only what you have seen is used.",
    );
    fill(content, h("ol", { class: "hints" }, ...cards), h("p", { class: "grade" }, note));
  } catch (error) {
    fill(content, h("p", { role: "alert" }, /** @type {Error} */ (error).message));
  }
}
