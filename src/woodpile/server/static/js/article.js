// A rule page is complete without scripts. This only spares readers the boxes of a missing font.

import { part } from "./dom.js";
import { hasCjkFont } from "./fonts.js";

if (!hasCjkFont) {
  const walker = document.createTreeWalker(part("article"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    node.data = node.data.replace(/ ?\(?[\p{Script=Han}\p{Script=Hangul}]+\)?/gu, (run) =>
      run.includes("(") === run.includes(")") ? "" : run.replace(/[^()]/g, ""),
    );
  }
}
