// The ranking chart, with the pieces already seen ticked off.

import { h } from "../lib/dom.js";
import { image, isCards, row } from "../lib/pieces.js";
import { t } from "../lib/words.js";

/** @import { About } from "../lib/types.js" */

export class Chart {
  #about;
  /** Whether every piece is drawn, a rank to a line; otherwise each kind is, with a tick for each copy. */
  #inLines;
  /** Whether the pieces are dominoes, which are known by their names. A card's index says what it is. */
  #named;
  /**
   * @type {{codes: string[], element: HTMLElement, copies: [string, number, HTMLElement][],
   *   count: HTMLElement}[]}
   */
  #ranks = [];

  /** @param {About} about */
  constructor(about) {
    this.#about = about;
    const copiesOf = (/** @type {string[]} */ codes) =>
      codes.reduce((sum, code) => sum + about.pieces[code].copies, 0);
    // In lines the pieces lie on their sides, where a plain card's code would be hard to read.
    this.#inLines =
      !isCards(about) &&
      about.art !== "plain" &&
      about.suits.every(({ ranks }) => ranks.every((codes) => copiesOf(codes) <= 2));
    this.#named = Object.keys(about.pieces).every((code) => /^\d-\d$/.test(code)) || this.#inLines;
    const suits = about.suits.map(({ name, ranks }) =>
      h(
        "div",
        {},
        h("h3", { class: "eyebrow" }, name),
        h("ol", {}, ...ranks.map((codes) => this.#rank(codes))),
      ),
    );
    const sorts = about.combinations.map(({ rule, members }) => {
      const items = members.map(({ label, pieces }) =>
        h("li", {}, row(about, pieces), this.#named && !rule.includes(label) && label),
      );
      return h("div", { class: "sort" }, h("p", {}, rule), items.length > 0 && h("ol", {}, ...items));
    });
    const key = (/** @type {string} */ mark, /** @type {string} */ text) =>
      h("span", {}, this.#copy(null, mark), text);
    const legend = h(
      "div",
      { class: "legend", "aria-hidden": true },
      key("seen", t("seen")),
      key("mine", t("in your hand")),
      key("unseen", t("unseen")),
    );
    const ranking = [h("p", {}, about.chart_note), h("div", { class: "chart-suits" }, ...suits), legend];
    const combinations =
      sorts.length > 0 &&
      h("div", { class: "sorts" }, h("h3", { class: "eyebrow" }, about.combinations_title), ...sorts);
    const parts = about.recalls ? [...ranking, combinations] : [combinations, ...ranking];
    this.element = h("div", { class: `chart ${this.#inLines ? "in-lines" : "in-boxes"}` }, ...parts);
    this.element.classList.toggle("named", this.#named);
  }

  /** @param {string | null} code @param {string} mark */
  #copy(code, mark) {
    return h("span", { class: `copy ${mark}` }, this.#inLines && image(this.#about, { code, down: false }));
  }

  /** @param {string[]} codes */
  #rank(codes) {
    const { pieces } = this.#about;
    /** @type {[string, number, HTMLElement][]} */
    const copies = [];
    const names = [...new Set(codes.map((code) => pieces[code].name))];
    const eachNamed = this.#named && !this.#inLines && names.length > 1;
    const kinds = codes.map((code) => {
      const its = Array.from({ length: pieces[code].copies }, () => this.#copy(code, ""));
      its.forEach((copy, index) => copies.push([code, index, copy]));
      return this.#inLines
        ? its
        : h(
            "span",
            { class: "kind" },
            image(this.#about, { code, down: false }),
            h("span", {}, ...its),
            eachNamed && pieces[code].name,
          );
    });
    const count = h("span", { class: "spoken" });
    const name = !eachNamed && h("span", { class: this.#named ? "name" : "spoken" }, names.join(", "));
    const element = h("li", { class: "rank" }, h("span", { class: "copies" }, ...kinds.flat()), name, count);
    this.#ranks.push({ codes, element, copies, count });
    return element;
  }

  /**
   * @param {Record<string, number>} seen How many of each kind, those in `hand` included.
   * @param {string[]} hand
   */
  tick(seen, hand) {
    for (const { codes, element, copies, count } of this.#ranks) {
      const tally = { seen: 0, mine: 0, unseen: 0 };
      for (const [code, copy, picture] of copies) {
        const known = seen[code] ?? 0;
        const gone = known - hand.filter((held) => held === code).length;
        const mark = copy < gone ? "seen" : copy < known ? "mine" : "unseen";
        picture.className = `copy ${mark}`;
        tally[mark]++;
      }
      element.classList.toggle("gone", tally.seen === copies.length);
      count.textContent = t("{codes}: {seen} seen, {mine} in your hand, {unseen} unseen", {
        codes: codes.join(", "),
        ...tally,
      });
    }
  }

  /** Points out where some pieces rank. @param {string[]} picked */
  point(picked) {
    for (const { codes, element } of this.#ranks) {
      element.classList.toggle(
        "picked",
        codes.some((code) => picked.includes(code)),
      );
    }
  }
}
