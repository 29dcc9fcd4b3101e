// Returns what is wrong with the way that the page is laid out, as a list of sentences.
() => {
  const faults = new Set();
  const LEAST_TEXT = 12;
  const LEAST_PIECE = 14;
  // A card is known by its top 1.35 widths, and a tile by the whole of it.
  const INDEX = 1.35;
  // These hold more than a screen can, and say so with a scroll bar. The table itself may not.
  const SCROLLERS = ".result-story, .side, .coach, .cover, .dialog-body";
  const root = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const named = (element) =>
    `${element.closest("[class]")?.className} “${(element.ariaLabel ?? (element.title || element.textContent)).slice(0, 30)}”`;

  function seen(element) {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    for (let each = element; each; each = each.parentElement)
      if (getComputedStyle(each).clipPath !== "none") return false;
    return true;
  }

  /** What is left of a box within the elements that cut off their content. */
  function clipped(box, element) {
    let { left, right, top, bottom } = box;
    for (let each = element; each; each = each.parentElement) {
      if (getComputedStyle(each).overflowX === "visible") continue;
      const edge = each.getBoundingClientRect();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom };
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  function indexOf(piece) {
    const { left, right, top, bottom, width, height } = piece.getBoundingClientRect();
    const ratio = parseFloat(getComputedStyle(piece).getPropertyValue("--ratio"));
    const needed = ratio > 3 ? INDEX : ratio;
    if (piece.offsetHeight < needed * (piece.offsetWidth - 1) - 1) faults.add(`${named(piece)} is cut short`);
    if (piece.offsetWidth < LEAST_PIECE) faults.add(`${named(piece)} is too small`);
    return { left, right, top, bottom: width > height ? bottom : top + width * needed };
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !seen(element)) continue;
    const style = getComputedStyle(element);
    const size = parseFloat(style.fontSize);
    if (size < LEAST_TEXT) faults.add(`${named(element)} is ${size}px high`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters fill about this much of their line.
      const ink = {
        left,
        right,
        top: (top + bottom) / 2 - 0.42 * size,
        bottom: (top + bottom) / 2 + 0.42 * size,
      };
      const box = clipped(ink, element);
      const elided = getComputedStyle(
        element.closest("h1, h2, h3, .remark, .progress") ?? element,
      ).textOverflow;
      if (
        elided === "clip" &&
        (left < -1 || right > innerWidth + 1 || box.right - box.left < right - left - 2)
      )
        faults.add(`${named(element)} is cut off`);
      lines.push({ node, element, box });
    }
  }
  const faces = all('img.piece:not([src$="/back.svg"])').filter(seen);
  const controls = all("button, a[href], input, select, summary").filter(seen);
  const solids = [
    ...faces.map((element) => ({ element, box: clipped(indexOf(element), element.parentElement) })),
    ...all(".button")
      .filter(seen)
      .map((element) => ({ element, box: clipped(element.getBoundingClientRect(), element) })),
  ];
  lines.forEach((line, n) => {
    for (const other of [...lines.slice(n + 1), ...solids]) {
      const apart = other.node ? other.node !== line.node : !other.element.contains(line.element);
      if (apart && overlap(line.box, other.box))
        faults.add(`${named(line.element)} overprints ${named(other.element)}`);
    }
  });

  function checkInSight(element, boxOf) {
    if (element.closest(SCROLLERS)) element.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = boxOf(element);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      return faults.add(`${named(element)} is off the screen`);
    // These keep clear of rounded corners.
    for (const [x, y] of [
      [0.5, 0],
      [0.5, 1],
      [0, 0.5],
      [1, 0.5],
      [0.5, 0.5],
    ]) {
      const found = document.elementFromPoint(
        left + 2 + x * (right - left - 4),
        top + 2 + y * (bottom - top - 4),
      );
      // The chart ticks off a piece by a mark on it.
      if (!(element.closest(".copy") ?? element).contains(found))
        faults.add(`${named(element)} is covered by ${found && named(found)}`);
    }
  }
  const scrolled = [...document.querySelectorAll("*")].filter(
    (each) => each.scrollHeight > each.clientHeight,
  );
  const before = scrolled.map((each) => each.scrollTop);
  for (const control of controls.filter((each) => !each.closest(SCROLLERS)))
    checkInSight(control, (each) => each.getClientRects()[0]);
  for (const face of faces) checkInSight(face, indexOf);
  for (const control of controls.filter((each) => each.closest(SCROLLERS)))
    checkInSight(control, (each) => each.getClientRects()[0]);
  scrolled.forEach((each, n) => (each.scrollTop = before[n]));
  if (document.documentElement.scrollWidth > innerWidth) faults.add("The page scrolls sideways");
  return [...faults];
};
