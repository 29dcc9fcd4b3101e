// The evenings of real play that the scorer keeps in the browser. Nothing in them is ever erased: a deal that
// is taken back is only marked, and a new evening lies on top of the earlier ones.

import { newId } from "./ids.js";
import { askToKeep, names, read, recall, write } from "./storage.js";

/** @import { Value } from "./types.js" */

/**
 * @typedef {{id: string, name: string, resting: boolean, changed?: number}} Person
 *
 * @typedef {object} Line One deal.
 * @property {string} id
 * @property {string} game
 * @property {Record<string, Value>} options Those that are not at their defaults.
 * @property {string[]} players The people's ids, by seat.
 * @property {Record<string, unknown> | null} answers The first release did not keep them.
 * @property {number[]} payoffs
 * @property {number | null} next_dealer
 * @property {number} next_carry
 * @property {boolean} removed
 * @property {number} [changed] When, so that the later of two copies can be told.
 *
 * @typedef {object} Evening
 * @property {string} id
 * @property {number | null} begun In milliseconds since 1970, if that is known.
 * @property {Person[]} people In the order of play.
 * @property {Line[]} deals
 * @property {Record<string, {players: string[], after: string, answers: Record<string, unknown>,
 *   kinds: Record<string, string>}>} drafts The half-entered deal of each game.
 * @property {{id: string, answers: Record<string, unknown>} | null} editing
 *
 * @typedef {object} Book
 * @property {number} format
 * @property {Evening[]} evenings The current one comes first.
 * @property {Record<string, Record<string, Value>>} options Each game's house rules.
 */

const FORMAT = 2;

/** @param {Person[]} people @returns {Evening} */
export function newEvening(people) {
  return { id: newId(), begun: Date.now(), people, deals: [], drafts: {}, editing: null };
}

/**
 * The first release kept an evening for each game and number of seats, under `evening-GAME`.
 * @returns {Book}
 */
function fromFirstRelease() {
  /** @type {Book} */
  const book = { format: FORMAT, evenings: [], options: {} };
  for (const key of names().filter((name) => name.startsWith("evening-"))) {
    const game = key.slice("evening-".length);
    const { options = {}, names: typed = [], deals = {} } = read(key) ?? {};
    book.options[game] = options;
    const played = Object.entries(deals).filter(([, lines]) => lines.length);
    for (const [seats, lines] of played.length || !typed.length ? played : [[typed.length, []]]) {
      const players = Array.from({ length: Number(seats) }, (_, seat) => String(seat));
      const evening = {
        ...newEvening(players.map((id, seat) => ({ id, name: typed[seat] ?? "", resting: false }))),
        begun: null,
        deals: lines.map((/** @type {Line} */ line, /** @type {number} */ n) => {
          return { ...line, id: String(n), game, options, players, answers: null, removed: false };
        }),
      };
      const last = game === recall("scored");
      book.evenings.splice(last ? 0 : book.evenings.length, 0, evening);
    }
  }
  if (!book.evenings.length) book.evenings.push(newEvening([]));
  return book;
}

/** @returns {Book} */
export function savedBook() {
  if (!read("evenings")) write("evenings", fromFirstRelease());
  return read("evenings");
}

export const tonight = () => savedBook().evenings[0];

/** Changes the book as it is stored now, which another tab may have added to. Returns whether it was kept.
 * @param {(evening: Evening, book: Book) => void} change */
export function changeBook(change) {
  const book = savedBook();
  change(book.evenings[0], book);
  if (book.evenings[0].deals.length) askToKeep();
  return write("evenings", book);
}

/** Until a deal is added, each game opens on its own evening of the first release, as it did there.
 * @param {string} game @param {number} seats */
export function openFirstRelease(game, seats) {
  changeBook((current, book) => {
    const isIt = (/** @type {Evening} */ { begun, deals }) =>
      begun === null && deals[0]?.game === game && deals[0].players.length === seats;
    if (current.deals.every(({ changed }) => !changed))
      book.evenings.sort((a, b) => Number(isIt(b)) - Number(isIt(a)));
  });
}

/** Those who play a game for so many. If too few are playing, resting people join in, and then new ones.
 * @param {Evening} evening @param {number} seats */
export function seated({ people }, seats) {
  while (people.length < seats) people.push({ id: newId(), name: "", resting: false });
  const chosen = people.toSorted((a, b) => Number(a.resting) - Number(b.resting)).slice(0, seats);
  return people.filter((person) => chosen.includes(person));
}

/** The deals that count. @param {Evening} evening */
export const counted = ({ deals }) => deals.filter(({ removed }) => !removed);

/** @param {Evening} evening @param {Person} person */
export function totalOf(evening, { id }) {
  return counted(evening).reduce((sum, { players, payoffs }) => sum + (payoffs[players.indexOf(id)] ?? 0), 0);
}

/** @param {any} book @returns {book is Book} */
export function isBook(book) {
  const isTable = (/** @type {unknown} */ value) => typeof value === "object" && value !== null;
  const isPerson = (/** @type {any} */ person) =>
    typeof person?.name === "string" && typeof person.id === "string";
  const isLine = (/** @type {any} */ line) =>
    typeof line?.game === "string" &&
    isTable(line.options) &&
    Array.isArray(line.players) &&
    Array.isArray(line.payoffs) &&
    line.payoffs.length === line.players.length &&
    line.payoffs.every(Number.isInteger);
  const isEvening = (/** @type {any} */ evening) =>
    isTable(evening?.drafts) &&
    Object.values(evening.drafts).every((draft) =>
      [draft?.players, draft?.answers, draft?.kinds].every(isTable),
    ) &&
    (evening.begun === null || new Date(evening.begun).getTime() === evening.begun) &&
    Array.isArray(evening.people) &&
    evening.people.every(isPerson) &&
    Array.isArray(evening.deals) &&
    evening.deals.every(isLine);
  return (
    book?.format === FORMAT &&
    isTable(book.options) &&
    Array.isArray(book.evenings) &&
    book.evenings.every(isEvening)
  );
}

/** Adds the members of `more` to `own`. Of two copies of one, the later stays.
 * @template {{id: string, changed?: number}} T @param {T[]} own @param {T[]} more */
function unite(own, more) {
  for (const other of more) {
    const place = own.findIndex(({ id }) => id === other.id);
    if (place < 0) own.push(other);
    else if ((other.changed ?? 0) > (own[place].changed ?? 0)) own[place] = other;
  }
}

/** Adds what another book has. If this evening has no deal yet, the other's evenings come before it.
 * @param {Book} other */
export function mergeBook(other) {
  return changeBook((current, book) => {
    const fresh = other.evenings.filter((theirs) => {
      const own = book.evenings.find(({ id }) => id === theirs.id);
      if (own) {
        unite(own.people, theirs.people);
        unite(own.deals, theirs.deals);
      }
      return !own;
    });
    book.evenings.splice(current.deals.length ? 1 : 0, 0, ...fresh);
    book.options = { ...other.options, ...book.options };
  });
}
