// What a new deal's form starts with: any half-entered answers, and what the game's last deal passes on.

import { counted } from "../../lib/evenings.js";

/** @import { Evening, Line } from "../../lib/evenings.js" */

/** An answer of this kind, after the people have changed seats. What it says of one who has left is dropped.
 * @param {string} kind @param {any} value @param {string[]} before @param {string[]} now The people's ids. */
function reseated(kind, value, before, now) {
  const moved = (/** @type {number[]} */ seats) =>
    seats.map((seat) => now.indexOf(before[seat])).filter((seat) => seat >= 0);
  if (value === null || value === undefined) return value;
  if (kind === "seat") return value < 0 ? value : moved([value])[0];
  if (kind === "seats") return moved(value);
  if (kind === "counts") return now.map((id) => value[before.indexOf(id)] ?? 0);
  if (kind !== "claims") return value;
  return value.map((/** @type {number[]} */ [seat, n, ...rest]) => [
    moved([seat])[0] ?? null,
    n,
    ...moved(rest),
  ]);
}

/**
 * The dealer and the carry that follow these deals of one game. A pot stays whoever plays, but a banker's run
 * leaves with the banker.
 * @param {Line[]} deals @param {string[]} players
 */
export function passedOn(deals, players) {
  const last = deals.at(-1);
  if (!last) return { dealer: undefined, carry: undefined };
  const dealer = reseated("seat", last.next_dealer, last.players, players);
  const hasPot = deals.flatMap(({ payoffs }) => payoffs).reduce((sum, chips) => sum + chips) !== 0;
  return { dealer, carry: hasPot || dealer !== undefined ? last.next_carry : 0 };
}

/** `after` stands for what was passed on, which changes if the last deal is edited or taken back.
 * @param {Evening} evening @param {string} game @param {string[]} players */
export function draft(evening, game, players) {
  const passed = passedOn(
    counted(evening).filter((line) => line.game === game),
    players,
  );
  const after = JSON.stringify([players[passed.dealer], passed.carry]);
  const begun = evening.drafts[game];
  if (!begun) return { after, answers: passed };
  const answers = Object.fromEntries(
    Object.entries(begun.answers).map(([name, value]) => [
      name,
      reseated(name === "dealer" ? "seat" : begun.kinds[name], value, begun.players, players),
    ]),
  );
  return { after, answers: begun.after === after ? answers : { ...answers, ...passed } };
}
