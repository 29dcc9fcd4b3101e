// The ranking chart, with the pieces already seen ticked off.

import { h } from "./dom.js";
import { image, row } from "./pieces.js";
import { t } from "./words.js";

/** @import { About } from "./types.js" */

/** @param {About} about @param {string | null} code @param {string} mark */
function lying(about, code, mark) {
  return h("span", { class: `lying ${mark}` }, image(about, { code, down: false }));
}

export class Chart {
  #about;
  /** @type {{codes: string[], element: HTMLElement, copies: [string, number, HTMLElement][], count: HTMLElement}[]} */
  #ranks = [];

  /** @param {About} about */
  constructor(about) {
    this.#about = about;
    const suits = about.suits.map(({ name, ranks }) =>
      h("div", {}, h("h3", { class: "eyebrow" }, name), h("ol", {}, ...ranks.map((codes) => this.#rank(codes)))),
    );
    const sorts = about.combinations.map(({ rule, members }) => {
      const items = members.map(({ label, pieces }) => h("li", { title: label }, row(about, pieces)));
      return h("div", { class: "sort" }, h("p", {}, rule), h("ol", {}, ...items));
    });
    this.element = h(
      "div",
      { class: "chart" },
      h("p", {}, t("Highest at the top.")),
      h("div", { class: "chart-suits" }, ...suits),
      h(
        "div",
        { class: "legend", "aria-hidden": true },
        h("span", {}, lying(about, null, "seen"), t("seen")),
        h("span", {}, lying(about, null, "mine"), t("in your hand")),
      ),
      sorts.length > 0 && h("div", {}, h("h3", { class: "eyebrow" }, t("Combinations")), ...sorts),
    );
  }

  /** @param {string[]} codes */
  #rank(codes) {
    const { pieces } = this.#about;
    /** @type {[string, number, HTMLElement][]} */
    const copies = [];
    for (const code of codes) {
      for (let copy = 0; copy < pieces[code].copies; copy++) copies.push([code, copy, lying(this.#about, code, "")]);
    }
    const count = h("span", { class: "spoken" });
    const element = h(
      "li",
      { class: "rank" },
      h("span", { class: "copies" }, ...copies.map(([, , picture]) => picture)),
      h("span", { class: "name" }, [...new Set(codes.map((code) => pieces[code].name))].join(", ")),
      count,
    );
    this.#ranks.push({ codes, element, copies, count });
    return element;
  }

  /** @param {Record<string, number>} seen How many of each kind, those in `hand` included. @param {string[]} hand */
  tick(seen, hand) {
    for (const { codes, element, copies, count } of this.#ranks) {
      const tally = { seen: 0, mine: 0, unseen: 0 };
      for (const [code, copy, picture] of copies) {
        const known = seen[code] ?? 0;
        const gone = known - hand.filter((held) => held === code).length;
        const mark = copy < gone ? "seen" : copy < known ? "mine" : "unseen";
        picture.className = `lying ${mark}`;
        tally[mark]++;
      }
      element.classList.toggle("gone", tally.seen === copies.length);
      count.textContent = t("{codes}: {seen} seen, {mine} in your hand, {unseen} unseen", { codes: codes.join(", "), ...tally });
    }
  }

  /** Points out where some pieces rank. @param {string[]} picked */
  point(picked) {
    for (const { codes, element } of this.#ranks) {
      element.classList.toggle("picked", codes.some((code) => picked.includes(code)));
    }
  }
}
