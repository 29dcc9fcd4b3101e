// Where each piece lies. A piece keeps its identity as it moves, so that it can be seen to travel.

/** @import { DealEvent, PlacedPiece, Zone } from "../lib/view-types.js" */

/** @typedef {PlacedPiece & {id: number}} Piece */

export class Places {
  /** @type {Map<string, Piece[]>} */
  #places = new Map();
  #made = 0;

  /** @param {string} name */
  at(name) {
    if (!this.#places.has(name)) this.#places.set(name, []);
    return /** @type {Piece[]} */ (this.#places.get(name));
  }

  clear() {
    this.#places.clear();
  }

  /** Takes out the piece that `wanted` is likeliest to be. `preferred` settles between copies.
   * @param {Piece[]} from @param {PlacedPiece} wanted @param {Set<number>} preferred @returns {Piece} */
  #take(from, wanted, preferred = new Set()) {
    const index = [
      from.findIndex((piece) => piece.code === wanted.code && preferred.has(piece.id)),
      from.findIndex((piece) => piece.code === wanted.code),
      from.findLastIndex((piece) => piece.code === null),
      from.length - 1,
    ].find((found) => found >= 0);
    const id = index === undefined ? ++this.#made : from.splice(index, 1)[0].id;
    return { ...wanted, id };
  }

  /** Moves the pieces of one event. @param {DealEvent} event @param {Set<number>} preferred */
  follow(event, preferred) {
    if (!event.to) return;
    const from = event.from.length ? this.at(event.from[0]) : [];
    const moved = event.pieces.length
      ? event.pieces.map((piece) => this.#take(event.oldest ? from.splice(0, 1) : from, piece, preferred))
      : event.from.flatMap((name) => this.at(name).splice(0));
    this.at(event.to).push(...moved);
  }

  /** Becomes what the server says. @param {Zone[]} zones */
  match(zones) {
    for (const zone of zones) {
      const old = this.at(zone.name);
      const inOrder = old.length === zone.pieces.length && zone.kind !== "hand";
      const pieces = zone.pieces.map((piece, n) =>
        inOrder ? { ...piece, id: old[n].id } : this.#take(old, piece),
      );
      this.#places.set(zone.name, pieces);
    }
  }
}
