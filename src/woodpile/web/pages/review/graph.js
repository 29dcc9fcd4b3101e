// A seat's expected result through a deal. The graph is also the slider that moves through the review.

import { h, say } from "../../lib/dom.js";
import { signed, t } from "../../lib/words.js";
import { roughly } from "../../table/worth.js";

/** @import { Judgement } from "./review.js" */

/** The drawing is 100 by 100, stretched to fit. This much is left free above and below. */
const EDGE = 9;

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class Graph {
  #drawing = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" });
  #cursor = shape("path", { class: "cursor" });
  #top = h("span");
  #bottom = h("span");
  #slider;
  #steps;

  /** @param {number} steps How many turns the deal has. @param {(step: number) => void} go */
  constructor(steps, go) {
    this.#steps = Math.max(1, steps);
    this.#slider = h("input", { type: "range", min: 0, max: steps, value: 0, "aria-label": t("Turns made") });
    this.#slider.addEventListener("input", () => go(Number(this.#slider.value)));
    const scale = h("div", { class: "scale number", "aria-hidden": true }, this.#top, this.#bottom);
    this.element = h(
      "figure",
      { class: "graph" },
      h("figcaption", {}, t("Chips to expect, turn by turn")),
      scale,
      h("div", { class: "plot" }, this.#drawing, this.#slider),
    );
  }

  /** @param {number} step */
  #x = (step) => (100 * step) / this.#steps;

  /** @param {number} step */
  point(step) {
    this.#slider.value = String(step);
    this.#cursor.setAttribute("d", `M${this.#x(step)} 0V100`);
  }

  /** @param {(Judgement & {step: number})[]} judged The seat's turns so far. Guesses are drawn faintly.
   * @param {number} payoff @param {boolean} whole Whether those are all. */
  draw(judged, payoff, whole) {
    const turns = judged.map(({ step, best, played, mistake }) => ({
      step,
      searched: played.searched,
      mistake,
      margin: played.margin,
      before: (mistake ? best : played).chips,
      after: played.chips,
    }));
    const values = [0, payoff, ...turns.flatMap(({ before, after }) => [before, after])];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const y = (/** @type {number} */ value) =>
      100 - EDGE - (100 - 2 * EDGE) * (high > low ? (value - low) / (high - low) : 0.5);
    const at = (/** @type {number} */ step, /** @type {number} */ value) => `${this.#x(step)} ${y(value)}`;
    const stations = whole
      ? [...turns, { step: this.#steps, searched: true, margin: 0, before: payoff, after: payoff }]
      : turns;
    const firstGuess = stations.findIndex(({ searched }) => !searched);
    const sure = firstGuess < 0 ? stations : stations.slice(0, firstGuess);
    const guessed = firstGuess < 0 ? [] : stations.slice(Math.max(0, firstGuess - 1));
    const edge = (/** @type {number} */ side, part = sure) =>
      part.flatMap(({ step, margin, before, after }) => [
        at(step, before + side * margin),
        at(step, after + side * margin),
      ]);
    const mistakes = turns.filter(({ mistake }) => mistake);
    const paths = {
      zero: `M${at(0, 0)}H100`,
      before: turns.length ? `M${at(0, turns[0].before)}H${this.#x(turns[0].step)}` : "",
      band: sure.length ? `M${[...edge(1), ...edge(-1).toReversed()].join("L")}Z` : "",
      line: sure.length ? `M${edge(0).join("L")}` : "",
      guess: guessed.length ? `M${edge(0, guessed).join("L")}` : "",
      dots: [
        ...turns.filter(({ searched }) => searched).map(({ step, after }) => at(step, after)),
        at(this.#steps, payoff),
      ]
        .map((point) => `M${point}h0`)
        .join(""),
      drops: mistakes.map(({ step, before, after }) => `M${at(step, before)}L${at(step, after)}`).join(""),
      marks: mistakes.map(({ step, after }) => `M${at(step, after)}h0`).join(""),
    };
    this.#drawing.replaceChildren(
      this.#cursor,
      ...Object.entries(paths).map(([name, d]) => shape("path", { class: name, d })),
    );
    say(this.#top, signed(roughly(high)));
    say(this.#bottom, signed(roughly(low)));
  }
}
