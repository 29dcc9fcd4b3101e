// A rule page is complete without scripts. This only spares readers the boxes of a missing font.

import { part } from "../../lib/dom.js";
import { drawable } from "../../lib/fonts.js";

const walker = document.createTreeWalker(part("article"), NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
  const node = /** @type {Text} */ (walker.currentNode);
  node.data = drawable(node.data);
}
