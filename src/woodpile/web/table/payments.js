// A deal's payments, each with its working.

import { h } from "../lib/dom.js";
import { listing, t } from "../lib/words.js";

/** @import { Payment } from "../lib/view-types.js" */

/** Who pays whom. @param {Payment[]} alike @param {string[]} players @param {number | null} seat */
function parties(alike, players, seat) {
  const [{ payer, payee, debtor }] = alike;
  const name = (/** @type {Payment["payer"]} */ party) => (party === "pot" ? t("The pot") : players[party]);
  const names = {
    payer: name(payer),
    payee: payee === "pot" ? t("the pot") : name(payee),
    debtor: name(debtor),
  };
  if (alike.length > 1) {
    const others = alike.flatMap((each) => (each.payer === seat ? [] : name(each.payer)));
    const payers = listing(others.length < alike.length ? [t("You"), ...others] : others);
    if (alike.length === players.length) return t("Everyone pays {payee}", names);
    if (alike.length > 2 && alike.length === players.length - 1 && payee !== "pot")
      return payee === seat ? t("Everyone else pays you") : t("Everyone else pays {payee}", names);
    return payee === seat
      ? t("{payers} each pay you", { payers })
      : t("{payers} each pay {payee}", { payers, ...names });
  }
  const others = payee === seat ? t("{payer} pays you", names) : t("{payer} pays {payee}", names);
  const paying = payer === seat ? t("You pay {payee}", names) : others;
  if (debtor === payer) return paying;
  return debtor === seat
    ? t("{paying}, in your place", { paying })
    : t("{paying}, in place of {debtor}", { paying, ...names });
}

/** Whether two players each owe a third the same, on their own account and for the same reasons.
 * @param {Payment} one @param {Payment} other */
function areAlike(one, other) {
  return (
    [one, other].every(({ payer, debtor }) => payer === debtor && payer !== "pot") &&
    one.payer !== other.payer &&
    one.payee === other.payee &&
    one.amount === other.amount &&
    one.reason === other.reason
  );
}

/** Puts together the payments that are alike. @param {Payment[]} payments */
function grouped(payments) {
  /** @type {Payment[][]} */
  const groups = [];
  for (const payment of payments) {
    const group = groups.find((members) => members.every((each) => areAlike(each, payment)));
    if (group) group.push(payment);
    else groups.push([payment]);
  }
  return groups;
}

/** @param {Payment[]} payments @param {string[]} players @param {number | null} seat The reader's own. */
export function paymentList(payments, players, seat) {
  const items = grouped(payments).map((alike) => {
    const [{ amount, steps }] = alike;
    const working = steps.map(({ value, text }, n) =>
      h("span", {}, h("b", {}, n ? `×${value}` : String(value)), ` ${text} `),
    );
    return h(
      "li",
      {},
      h("span", {}, parties(alike, players, seat)),
      h("span", { class: "amount number" }, h("i", { class: "chip" }), String(amount)),
      h("span", { class: "working" }, ...working),
    );
  });
  return items.length > 0 && h("ul", { class: "payments" }, ...items);
}
