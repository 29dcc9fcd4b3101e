// The end of a deal: who won, every hand, and every payment with its reason.

import { button, h } from "./dom.js";
import { row } from "./pieces.js";
import { listing, nameOf, sentence, signed, t } from "./words.js";

/** @import { About, Payment, Result, Table } from "./types.js" */

/** @param {About} about @param {Table} table @param {Result} result */
function scores(about, table, result) {
  const heads = [t("Player"), result.hands.flat().length ? result.hands_label : "", t("Deal"), t("Match")];
  const rows = result.hands.map((hand, seat) => {
    const facts = table.view.zones.filter((zone) => zone.seat === seat && ["pile", "row", "badge"].includes(zone.kind));
    return h(
      "tr",
      { class: seat === result.seat ? "winner" : null },
      h("th", { scope: "row" }, nameOf(table, seat), ...facts.toReversed().map(({ label }) => h("span", {}, label))),
      h("td", {}, hand.length > 0 && row(about, hand)),
      h("td", { class: "number change" }, signed(table.view.chips[seat])),
      h("td", { class: "number soft" }, signed(table.totals[seat])),
    );
  });
  const head = h("tr", {}, ...heads.map((text) => (text ? h("th", { class: "eyebrow", scope: "col" }, text) : h("td"))));
  return h("table", { class: "scores" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {Table} table @param {Payment} payment */
export function payment(table, { payer, payee, debtor, amount, steps }) {
  const names = { payer: nameOf(table, payer), payee: nameOf(table, payee), debtor: nameOf(table, debtor) };
  const { seat } = table.view;
  if (payee === "pot") names.payee = t("the pot");
  const others = payee === seat ? t("{payer} pays you", names) : t("{payer} pays {payee}", names);
  const paying = payer === seat ? t("You pay {payee}", names) : others;
  const stand = debtor === seat ? t("{paying}, in your place", { paying }) : t("{paying}, in place of {debtor}", { paying, ...names });
  const parties = debtor === payer ? paying : stand;
  const working = steps.map(({ value, text }, n) => h("span", {}, h("b", {}, n ? `×${value}` : String(value)), ` ${text} `));
  return h(
    "li",
    {},
    h("span", {}, parties),
    h("span", { class: "amount number" }, String(amount)),
    h("span", { class: "working" }, ...working),
  );
}

/** @param {Table} table @param {Result} result @param {string} [outlook] */
function verdict(table, result, outlook) {
  const told = sentence(table, result);
  const heading = (/** @type {string} */ text) => h("h2", { id: "verdict", tabindex: -1 }, text);
  if (!table.over) {
    const next = result.next_dealer;
    const dealer = next === null ? t("A die picks the next dealer.") : t("{who} will deal next.", { who: nameOf(table, next) });
    return h("div", { class: "verdict" }, heading(told), h("p", { class: "soft" }, outlook ?? dealer));
  }
  const most = Math.max(...table.totals);
  const leaders = table.totals.flatMap((chips, seat) => (chips === most ? nameOf(table, seat) : []));
  const values = { who: listing(leaders), chips: signed(most) };
  const ending = leaders.length > 1 ? t("{who} tied for the match.", values) : t("{who} won the match, with {chips}.", values);
  const shared = table.totals.some((chips, seat) => chips !== table.earlier[seat] + table.view.chips[seat]);
  const last = shared ? `${told} ${t("What was left in the pot is shared.")}` : told;
  return h("div", { class: "verdict" }, h("p", { class: "eyebrow" }, t("The match is over")), heading(ending), h("p", { class: "soft" }, last));
}

/** @param {About} about @param {Table} table @param {Result} result
 * @param {{next: () => void, again: () => void, record: string, review?: string, againLabel?: string, outlook?: string}} actions
 * `outlook` replaces the word on who deals next. */
export function resultPanel(about, table, result, actions) {
  const { payments } = table.view;
  const onward = table.over
    ? actions.againLabel !== "" && button("button primary", actions.againLabel ?? t("Play again"), actions.again)
    : table.view.seat !== null && button("button primary", t("Next deal"), actions.next);
  const review = actions.review && h("a", { class: "button", href: actions.review }, t("Review this deal"));
  const list = payments.length
    ? h("ul", { class: "payments" }, ...payments.map((each) => payment(table, each)))
    : h("p", { class: "soft" }, t("Nobody pays."));
  return h(
    "section",
    { class: "result", "aria-labelledby": "verdict" },
    verdict(table, result, actions.outlook),
    result.showdown.length > 0 && h("ul", { class: "showdown" }, ...result.showdown.map(({ label, pieces }) => h("li", {}, row(about, pieces), label))),
    h(
      "div",
      { class: "sheets" },
      h("div", { class: "sheet" }, scores(about, table, result)),
      h("div", { class: "sheet" }, h("h3", { class: "eyebrow" }, t("Payments")), list),
    ),
    h("div", { class: "buttons" }, onward, review, h("a", { class: "button", href: actions.record, download: "" }, t("Download record"))),
  );
}
