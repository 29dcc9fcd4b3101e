// A link for another device: to copy, or to scan.

import { button, fill, h, say } from "./dom.js";
import { t } from "./words.js";

/** @import { Invitation } from "./types.js" */

const MARGIN = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const canvas = h("canvas", {
    class: "qr",
    width: size,
    height: size,
    role: "img",
    "aria-label": t("The link as a QR code"),
  });
  const ink = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ink.fillStyle = "#fff";
  ink.fillRect(0, 0, size, size);
  ink.fillStyle = "#000";
  rows.forEach((row, y) =>
    [...row].forEach((dark, x) => dark === "1" && ink.fillRect(x + MARGIN, y + MARGIN, 1, 1)),
  );
  return canvas;
}

/** @param {Invitation} invitation @param {string} advice */
function parts({ link, qr, local }, advice) {
  const field = h("input", { type: "text", readonly: "", value: link, "aria-label": t("The link") });
  const done = h("span", { class: "soft", role: "status" });
  field.addEventListener("focus", () => field.select());
  const copy = button("button", t("Copy the link"), async () => {
    field.select();
    // Over plain HTTP, as on a home network, only the older way is offered.
    const copied = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    say(done, copied ? t("Copied.") : t("Copy it from the box."));
  });
  const warning = t("This link works on this computer only. To let others in, start Woodpile with:");
  const command = h("code", {}, "woodpile serve --host 0.0.0.0");
  const words = [
    h("p", { class: "soft" }, advice),
    field,
    h("div", { class: "buttons" }, copy, done),
    local && h("p", { class: "problem" }, warning, command),
  ];
  return [h("div", {}, ...words), !local && qr.length > 0 && qrCode(qr)];
}

/** @param {Invitation | Promise<Invitation>} invitation @param {string} advice */
export function sharing(invitation, advice) {
  const element = h("div", { class: "sharing" });
  Promise.resolve(invitation).then(
    (arrived) => fill(element, ...parts(arrived, advice)),
    (error) => fill(element, h("p", { class: "problem", role: "alert" }, error.message)),
  );
  return element;
}
