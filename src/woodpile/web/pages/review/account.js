// A seat's result, told as what was dealt, what was thrown away, and luck.

import { openDialog } from "../../lib/dialog.js";
import { button, h } from "../../lib/dom.js";
import { signed, t, tn } from "../../lib/words.js";
import { roughly, tenths } from "../../table/worth.js";

/** @import { Judgement } from "./review.js" */

/** @param {number} n How many mistakes there were. @param {number} cost */
function ofMistakes(n, cost) {
  if (!n) return t("there was no clear mistake");
  return tn("one mistake cost about {cost}", "{n} mistakes cost about {cost}", n, { cost });
}

function explain() {
  const meanings = [
    [t("The hand"), t("The chips that good play could expect from it, at its first turn.")],
    [t("Mistakes"), t("The chips that clearly worse moves gave away, judged only on what could be known.")],
    [t("Luck"), t("The rest: how the unseen pieces lay, and how the others played.")],
    [
      t("The graph"),
      t(
        "The chips to expect from the deal after each turn, with a band for the margin of error. A red drop is a mistake, and a dashed line a first guess. Drag along it to move through the deal.",
      ),
    ],
  ];
  const lines = meanings.flatMap(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]);
  openDialog(t("What the figures mean"), h("dl", { class: "facts" }, ...lines));
}

/** The parts are rounded first, and luck is what is left, so the figures add up as they are shown.
 * @param {Judgement[]} judged @param {number} payoff */
export function account(judged, payoff) {
  const dealt = roughly(judged[0]?.best.chips ?? 0);
  const costs = judged.flatMap(({ mistake, played }) => (mistake ? roughly(played.loss) : []));
  const cost = tenths(costs.reduce((sum, each) => sum + each, 0));
  const luck = tenths(payoff - dealt + cost);
  const values = {
    dealt: signed(dealt),
    mistakes: ofMistakes(costs.length, cost),
    luck: Math.abs(luck),
    result: signed(payoff),
  };
  const text =
    luck < 0
      ? t(
          "The hand was worth about {dealt} in chips, {mistakes}, and luck took {luck}: {result} in all.",
          values,
        )
      : t(
          "The hand was worth about {dealt} in chips, {mistakes}, and luck gave {luck}: {result} in all.",
          values,
        );
  return h("p", { class: "account" }, text, " ", button("link", t("Explain"), explain));
}
