// Matches the pieces that a player has picked against the legal moves that the server listed.

/** @import { Offer, View } from "../lib/view-types.js" */

/** @param {string[]} codes */
const key = (codes) => codes.toSorted().join(" ");

/** The offers that are made with picked pieces. @param {View} view */
export function pickedOffers(view) {
  return view.offers.filter(({ move }) => !move);
}

/** The most pieces that any legal gesture takes. @param {View} view */
export function mostPieces(view) {
  return Math.max(
    0,
    ...view.offers.map(({ count }) => count),
    ...view.legal.map(({ pieces }) => pieces.length),
  );
}

/** The move that `offer` makes of the picked pieces, and their name; `null` if they do not fit it.
 * @param {View} view @param {Offer} offer @param {string[]} picked */
export function moveFor(view, offer, picked) {
  if (offer.move) return { move: offer.move, label: "" };
  const legal = view.legal.filter(({ verb, suffix }) => verb === offer.verb && suffix === offer.suffix);
  if (!offer.count) return legal.find(({ pieces }) => key(pieces) === key(picked)) ?? null;
  const fits =
    picked.length === offer.count && picked.every((code) => legal.some(({ pieces }) => pieces[0] === code));
  return fits ? { move: [offer.verb, ...picked].join(" "), label: "" } : null;
}

/** The move to ask the server about, so that it can say why the picked pieces will not do; or `null`.
 * @param {View} view @param {string[]} picked */
export function doubtfulMove(view, picked) {
  const first = pickedOffers(view).find(({ count }) => !count);
  const needed = Math.max(1, ...view.offers.map(({ count }) => count));
  if (!first || picked.length < needed || moveFor(view, first, picked)) return null;
  return [first.verb, ...picked].join(" ");
}

/** The only thing that the player can do, if there is just one. @param {View} view */
export function forcedMove(view) {
  if (view.offers.length !== 1) return null;
  const [{ verb, count }] = view.offers;
  const hand = view.groups.flatMap(({ pieces }) => pieces);
  if (count && (count === hand.length || view.legal.length === 1))
    return [verb, ...hand.slice(0, count)].join(" ");
  return view.legal.length === 1 ? view.legal[0].move : null;
}
