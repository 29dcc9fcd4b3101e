// Matches the pieces that a player has picked against the legal moves that the server listed.

/** @import { Offer, View } from "./types.js" */

/** @param {string[]} codes */
const key = (codes) => codes.toSorted().join(" ");

/** The most pieces that any legal gesture takes. @param {View} view */
export function mostPieces(view) {
  return Math.max(0, ...view.offers.map(({ count }) => count), ...view.legal.map(({ pieces }) => pieces.length));
}

/** The move that `offer` makes of the picked pieces, and their name; `null` if they do not fit it.
 * @param {View} view @param {Offer} offer @param {string[]} picked */
export function moveFor(view, offer, picked) {
  const legal = view.legal.filter(({ verb }) => verb === offer.verb);
  if (!offer.count) return legal.find(({ pieces }) => key(pieces) === key(picked)) ?? null;
  const fits = picked.length === offer.count && picked.every((code) => legal.some(({ pieces }) => pieces[0] === code));
  return fits ? { move: [offer.verb, ...picked].join(" "), label: "" } : null;
}

/** The move to ask the server about, so that it can say why the picked pieces will not do; or `null`.
 * @param {View} view @param {string[]} picked */
export function doubtfulMove(view, picked) {
  const single = view.offers.find(({ count }) => !count);
  const needed = Math.max(1, ...view.offers.map(({ count }) => count));
  if (!single || picked.length < needed || moveFor(view, single, picked)) return null;
  return [single.verb, ...picked].join(" ");
}
