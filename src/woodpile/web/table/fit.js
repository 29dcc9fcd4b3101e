// Sizes the pieces from the room that there is. Nothing on the table is placed over anything else, so what is
// too large only makes the table too tall. This tries sizes until it is not.

/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */

/**
 * The ways to draw the table, from the roomiest. Each adds its class to those before it, and the style sheets
 * then leave something out. A look is taken if pieces can be `least` pixels wide in it. Of a long card, the
 * top `shown` widths are drawn.
 */
const LOOKS = [
  { name: "roomy", least: 46, shown: 4 },
  { name: "snug", least: 36, shown: 2.6 },
  { name: "tight", least: 27, shown: 1.9 },
  { name: "bare", least: 20, shown: 1.4 },
];
const LARGEST = 88;
/** In a crowded moment the board's pieces shrink alone, by these factors, so that the hand stays still. */
const CROWDED = [1, 0.9, 0.8, 0.7];
/** Once the crowd has gone, the pieces grow again if they can by this factor. */
const WORTH_GROWING = 1.25;

/**
 * A wide table has seats all round it. A tall one has them above the hand, and a flat one beside it.
 * @param {number} width @param {number} height
 */
function shapeOf(width, height) {
  if (width >= 700 && height >= 400) return "wide";
  return width >= 520 && width > 1.4 * height ? "flat" : "tall";
}

export class Fit {
  #felt;
  #play;
  #board;
  #hand;
  #changes = new MutationObserver(() => this.update());
  /** The place in `LOOKS`, and a piece's width. They change as seldom as they can. */
  #look = 0;
  #size = LARGEST;
  /** What those two were chosen for. */
  #chosenFor = "";
  /** The width of a piece that would look too large on this felt. */
  #largest = LARGEST;
  /** @type {Hand["turn"]} */
  #turn = null;

  /** @param {HTMLElement} felt @param {HTMLElement} play @param {Board} board @param {Hand} hand */
  constructor(felt, play, board, hand) {
    this.#felt = felt;
    this.#play = play;
    this.#board = board;
    this.#hand = hand;
    this.#changes.observe(felt, { childList: true, subtree: true });
    new ResizeObserver(() => this.update()).observe(felt, { box: "border-box" });
  }

  /** Forgets the sizes, for another deal or another point in it. */
  reset() {
    this.#chosenFor = "";
  }

  update() {
    const { offsetWidth: width, offsetHeight: height } = this.#felt;
    if (width && !this.#play.hidden) {
      const wanted = [width, height - this.#play.offsetTop, this.#hand.most].join();
      const fresh = wanted !== this.#chosenFor;
      this.#chosenFor = wanted;
      if (fresh) {
        const shape = shapeOf(width, height);
        this.#play.dataset.shape = shape;
        this.#board.spread(shape === "wide");
        this.#play.style.setProperty("--room", `${shape === "flat" ? width / 2 : width}px`);
        this.#largest = Math.min(LARGEST, Math.floor(width / (shape === "tall" ? 7 : 13)));
        this.#choose(0, this.#largest);
      } else if (this.#turn !== this.#hand.turn && this.#hand.turn && this.#couldGrow()) {
        this.#choose(0, this.#largest);
      } else if (!CROWDED.some((factor) => this.#fits(this.#look, this.#size, factor))) {
        this.#choose(this.#look, this.#size);
      }
      this.#turn = this.#hand.turn;
      this.#hand.tidy();
    }
    this.#changes.takeRecords();
  }

  /** Asked as a turn begins, since the table is never fuller than with its prompt and its buttons. */
  #couldGrow() {
    const size = this.#size * WORTH_GROWING;
    return size <= this.#largest && this.#fits(this.#look, size);
  }

  /** Takes the first look that fits, with the largest pieces. If none does, the felt scrolls.
   * @param {number} first @param {number} largest */
  #choose(first, largest) {
    let look = first;
    const least = () => Math.min(largest, LOOKS[look].least);
    while (!this.#fits(look, least()) && look < LOOKS.length - 1) look++;
    let [low, high] = [least(), largest];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      [low, high] = this.#fits(look, middle) ? [middle, high] : [low, middle - 1];
    }
    [this.#look, this.#size] = [look, low];
    CROWDED.some((factor) => this.#fits(look, low, factor));
  }

  /** Draws the table so, and says whether all of it is in sight.
   * @param {number} look @param {number} size @param {number} factor */
  #fits(look, size, factor = 1) {
    const play = this.#play;
    LOOKS.forEach(({ name }, place) => play.classList.toggle(name, place <= look));
    play.style.setProperty("--card", String(LOOKS[look].shown));
    play.style.setProperty("--size", `${size * factor}px`);
    this.#hand.resize(size);
    return play.offsetTop + play.offsetHeight <= this.#felt.clientHeight + 1;
  }
}
