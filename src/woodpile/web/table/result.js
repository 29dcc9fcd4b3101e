// The end of a deal: who won, every hand, and every payment with its reason.

import { h } from "../lib/dom.js";
import { row } from "../lib/pieces.js";
import { listing, nameOf, sentence, signed, t, yourSeat } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { About, Table } from "../lib/types.js" */
/** @import { Group, Payment, Result } from "../lib/view-types.js" */

/**
 * @typedef {object} MatchContext What follows a deal that is part of a match.
 * @property {Child[]} buttons
 * @property {string} record The address of its record.
 * @property {string} [outlook] Replaces the word on who deals next.
 */

/** @param {About} about @param {Table} table @param {Result} result @param {boolean} inMatch */
function scores(about, table, result, inMatch) {
  const heads = [
    t("Player"),
    result.hands.flat().length ? result.hands_label : "",
    t("Deal"),
    ...(inMatch ? [t("Match")] : []),
  ];
  const rows = result.hands.map((hand, seat) => {
    const facts = table.view.zones.filter(
      (zone) => zone.seat === seat && ["pile", "row", "counters", "badge"].includes(zone.kind),
    );
    return h(
      "tr",
      { class: seat === result.seat ? "winner" : null },
      h(
        "th",
        { scope: "row" },
        nameOf(table, seat),
        ...facts.toReversed().map(({ label }) => h("span", {}, label)),
      ),
      h("td", {}, hand.length > 0 && row(about, hand)),
      h("td", { class: "number change" }, signed(table.view.chips[seat])),
      inMatch && h("td", { class: "number soft" }, signed(table.totals[seat])),
    );
  });
  const head = h(
    "tr",
    {},
    ...heads.map((text) => (text ? h("th", { class: "eyebrow", scope: "col" }, text) : h("td"))),
  );
  return h("table", { class: "scores" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {Payment} payment @param {string[]} players @param {number | null} seat The reader's own. */
function payment({ payer, payee, debtor, amount, steps }, players, seat) {
  const name = (/** @type {Payment["payer"]} */ party) => (party === "pot" ? t("The pot") : players[party]);
  const names = { payer: name(payer), payee: name(payee), debtor: name(debtor) };
  if (payee === "pot") names.payee = t("the pot");
  const others = payee === seat ? t("{payer} pays you", names) : t("{payer} pays {payee}", names);
  const paying = payer === seat ? t("You pay {payee}", names) : others;
  const stand =
    debtor === seat
      ? t("{paying}, in your place", { paying })
      : t("{paying}, in place of {debtor}", { paying, ...names });
  const parties = debtor === payer ? paying : stand;
  const working = steps.map(({ value, text }, n) =>
    h("span", {}, h("b", {}, n ? `×${value}` : String(value)), ` ${text} `),
  );
  return h(
    "li",
    {},
    h("span", {}, parties),
    h("span", { class: "amount number" }, String(amount)),
    h("span", { class: "working" }, ...working),
  );
}

/** @param {Payment[]} payments @param {string[]} players @param {number | null} seat The reader's own. */
export function paymentList(payments, players, seat) {
  return (
    payments.length > 0 &&
    h("ul", { class: "payments" }, ...payments.map((each) => payment(each, players, seat)))
  );
}

/** The combinations that won. @param {About} about @param {Group[]} groups */
export function showdown(about, groups) {
  return (
    groups.length > 0 &&
    h(
      "ul",
      { class: "showdown" },
      ...groups.map(({ label, pieces }) => h("li", {}, row(about, pieces), label)),
    )
  );
}

/** Whether the totals include shares of a pot that no later deal takes over. @param {Table} table */
const sharesPot = ({ totals, earlier, view }) =>
  totals.some((chips, seat) => chips !== earlier[seat] + view.chips[seat]);

/** @param {string | null} who Null where a die decides. */
export const nextDealer = (who) =>
  who === null ? t("A die picks the next dealer.") : t("{who} will deal next.", { who });

/** @param {Table} table @param {Result} result @param {MatchContext} [match] */
function verdict(table, result, match) {
  const told = sentence(table, result);
  const sharing = sharesPot(table) && t("What was left in the pot is shared.");
  const heading = (/** @type {string} */ text) => h("h2", { id: "verdict", tabindex: -1 }, text);
  if (!table.over) {
    const next = result.next_dealer;
    const dealer = nextDealer(next === null ? null : nameOf(table, next));
    return h(
      "div",
      { class: "verdict" },
      heading(told),
      sharing && h("p", { class: "soft" }, sharing),
      match && h("p", { class: "soft" }, match.outlook ?? dealer),
    );
  }
  const most = Math.max(...table.totals);
  const leaders = table.totals.flatMap((chips, seat) => (chips === most ? nameOf(table, seat) : []));
  const values = { who: listing(leaders), chips: signed(most) };
  const ending =
    leaders.length > 1
      ? t("{who} tied for the match.", values)
      : t("{who} won the match, with {chips}.", values);
  const last = sharing ? `${told} ${sharing}` : told;
  return h(
    "div",
    { class: "verdict" },
    h("p", { class: "eyebrow" }, t("The match is over")),
    heading(ending),
    h("p", { class: "soft" }, last),
  );
}

/** @param {About} about @param {Table} table @param {Result} result @param {MatchContext} [match] */
export function resultPanel(about, table, result, match) {
  const list = paymentList(
    table.view.payments,
    table.players.map(({ name }) => name),
    yourSeat(table),
  );
  return h(
    "section",
    { class: "result", "aria-labelledby": "verdict" },
    verdict(table, result, match),
    showdown(about, result.showdown),
    h(
      "div",
      { class: "sheets" },
      h("div", { class: "sheet" }, scores(about, table, result, Boolean(match) || sharesPot(table))),
      h(
        "div",
        { class: "sheet" },
        h("h3", { class: "eyebrow" }, t("Payments")),
        list || h("p", { class: "soft" }, t("Nobody pays.")),
      ),
    ),
    match && h("div", { class: "buttons" }, ...match.buttons),
    match &&
      h("a", { class: "button quiet download", href: match.record, download: "" }, t("Download record")),
  );
}
