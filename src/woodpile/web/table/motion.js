// How fast the table moves, and the flight of pieces from one place to another.

import { setting } from "../lib/settings.js";

const FLIGHT = 380;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What each pace multiplies every pause by. @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export const pace = setting("pace", Object.keys(PACES), "normal");

/** Ends the pauses and the flights while it is on. */
export const hurry = { on: false };

const factor = () => (document.hidden || hurry.on ? 0 : PACES[pace.value]);

/** Whether events are shown one by one, at a pace that can be followed. */
export const paced = () => factor() > 0;

/** How long a piece takes to fly, in milliseconds: 0 if nothing should move. */
export const flightTime = () => (stillness.matches ? 0 : FLIGHT * Math.min(1.2, Math.sqrt(factor())));

/** Waits for so many milliseconds at the normal pace. Reduced motion keeps these: they give time to read.
 * @param {number} milliseconds */
export async function pause(milliseconds) {
  const time = milliseconds * factor();
  if (time) await new Promise((resolve) => setTimeout(resolve, time));
}

/** @param {Element} root */
function positions(root) {
  const pieces = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-piece]"));
  return new Map(
    [...pieces].map((element) => [element.dataset.piece, { element, box: element.getBoundingClientRect() }]),
  );
}

/** Calls `redraw`, and flies each piece under `root` from where it was. New ones come from the middle.
 * @param {Element} root @param {() => void} redraw */
export async function withFlight(root, redraw) {
  const duration = flightTime();
  if (!duration) return redraw();
  const before = positions(root);
  redraw();
  const area = root.getBoundingClientRect();
  const middle = new DOMRect(area.x + area.width / 2 - 8, area.y + area.height * 0.35, 16, 38);
  /** @type {Promise<Animation>[]} */
  const flights = [];
  for (const [id, { element, box }] of positions(root)) {
    const from = before.get(id)?.box ?? middle;
    const x = from.x + from.width / 2 - box.x - box.width / 2;
    const y = from.y + from.height / 2 - box.y - box.height / 2;
    if (!box.width || Math.hypot(x, y) < 1) continue;
    const fresh = !before.has(id);
    const start = {
      transform: `translate(${x}px, ${y}px) scale(${from.width / box.width})`,
      opacity: fresh ? 0 : 1,
    };
    const delay = fresh ? Math.min(flights.length * 14, duration * 1.5) : 0;
    const timing = {
      duration,
      delay,
      easing: "cubic-bezier(.25, .7, .25, 1)",
      fill: /** @type {const} */ ("backwards"),
    };
    flights.push(element.animate([start, {}], timing).finished);
  }
  await Promise.allSettled(flights);
}
