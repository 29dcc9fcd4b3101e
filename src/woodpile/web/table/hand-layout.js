// How the pieces of a hand share its width, and which of their labels there is room for.

/** A hand takes another row rather than have pieces narrower than this, in pixels, or than this share of the
 * size that was asked for. */
const NARROWEST = { pixels: 27, share: 0.62 };
/** Where there is room, small pieces stand this far apart, in pixels: for most names, or for a finger. */
const NAME = 48;
const FINGER = 34;
const LEAST_SPACE = 3;

/** @param {Element} root @param {string} selector */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Sets the width of the pieces, as near to `size` as it can be, and how many lie in a row.
 * @param {HTMLElement} hand @param {number} count How many pieces to leave room for.
 * @param {number} groups How many groups, which stand apart in a hand of one row. @param {number} size
 */
export function resize(hand, count, groups, size) {
  const gap = Math.max(LEAST_SPACE, size * 0.08);
  const between = size * 0.16;
  const mark = Math.max(0, ...all(hand, ".mark:not(:empty)").map((each) => each.offsetWidth + 2));
  const least = Math.max(
    mark,
    gap + Math.min(0.9 * size, Math.max(NARROWEST.pixels, NARROWEST.share * size)),
  );
  let rows = 0;
  let across, room;
  do {
    across = Math.ceil(count / ++rows);
    room = (hand.clientWidth - 1 - (rows > 1 ? 0 : (groups - 1) * between)) / across;
  } while (room < least && across > 1);
  hand.classList.toggle("rows", rows > 1);
  const named = hand.querySelector(".name")?.getClientRects().length;
  const pitch = Math.min(room, Math.max(size + gap, mark, named ? NAME : FINGER));
  const lengths = { piece: Math.min(size, pitch - gap), pitch, between, row: pitch * across + 1 };
  for (const [name, pixels] of Object.entries(lengths)) hand.style.setProperty(`--${name}`, `${pixels}px`);
}

/** @param {Element} element */
function extentOf(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

/** Hides the labels that would run into each other or off the screen. The chart has them too.
 * @param {HTMLElement} hand */
export function hideCramped(hand) {
  for (const label of all(hand, ".suit-name"))
    label.classList.toggle("cramped", extentOf(label).width + LEAST_SPACE > label.clientWidth);
  let edge = 0;
  for (const name of all(hand, ".name:not(:empty)")) {
    const { left, right } = extentOf(name);
    const cramped = left < edge || right > innerWidth;
    name.classList.toggle("cramped", cramped);
    if (!cramped) edge = right + LEAST_SPACE;
  }
}
