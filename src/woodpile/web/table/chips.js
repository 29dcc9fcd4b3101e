// Chips that travel from those who pay to those who are paid, while their totals count to the new amounts.

import { h } from "../lib/dom.js";
import { signed } from "../lib/words.js";
import { flightTime } from "./motion.js";

/** The most chips that are drawn leaving one player. */
const MOST_DRAWN = 5;

/** Shows an amount, after counting to it. @param {HTMLElement} element @param {number} from @param {number} to */
export function countUp(element, from, to) {
  const duration = 2.5 * flightTime();
  const start = performance.now();
  function step() {
    const done = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    element.textContent = signed(Math.round(from + (to - from) * done));
    if (done < 1 && from !== to) requestAnimationFrame(step);
  }
  step();
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

/**
 * Flies chips from each seat that has lost some to those that have gained, in turn.
 * @param {Element[]} seats Where each seat's chips are. @param {number[]} changes
 */
export function sendChips(seats, changes) {
  const duration = 1.8 * flightTime();
  const gainers = seats.filter((_, seat) => changes[seat] > 0);
  if (!duration || !gainers.length) return;
  changes.forEach((change, seat) => {
    for (let n = 0; n < Math.min(MOST_DRAWN, -change); n++) {
      const chip = h("i", { class: "chip flying" });
      const [from, to] = [seats[seat], gainers[(seat + n) % gainers.length]].map(middleOf);
      const path = { translate: [from, to], opacity: [0, 1, 1, 1, 0] };
      document.body.append(chip);
      const flight = chip.animate(path, { duration, delay: (n * duration) / 8, easing: "ease-in-out" });
      Promise.allSettled([flight.finished]).then(() => chip.remove());
    }
  });
}
