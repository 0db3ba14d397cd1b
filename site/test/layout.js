// Finds text that does not fit where the page has put it.

/** @import { Page } from "playwright-core" */

/**
 * Describes each way in which the page is wider than its window, or its text
 * leaves its box, overlaps, or breaks inside a word.
 * @param {Page} page
 */
export const layoutFaults = (page) => page.evaluate(findFaults);

/** Runs in the page, so it can use nothing outside itself. */
async function findFaults() {
  /** @typedef {{text: string, element: Element, box: DOMRect}} Mark an icon or a word */
  /** @typedef {{element: Element, display: string, position: string, overflowY: string, bounds: DOMRect}} Container */

  // Pixels that rounding may add.
  const slack = 1;
  // A longer word, a file's name or a code may have to break.
  const ordinaryWord = /^[([]?\p{L}{2,12}[)\].,:]?$/u;

  /** @param {Element} element */
  const isShown = (element) => element.checkVisibility() && !element.closest(".sr-only, select, textarea, td.names"); // the atlas cuts its names short on purpose

  /** @type {Map<Element, Container[]>} */
  const lineages = new Map();

  /** Returns an element and those that must contain it. @param {Element} element @returns {Container[]} */
  function lineage(element) {
    const known = lineages.get(element);
    if (known) return known;
    const { display, position, overflowY } = getComputedStyle(element);
    const outer = !element.parentElement || position === "fixed" || overflowY === "auto" ? [] : lineage(element.parentElement);
    const own = { element, display, position, overflowY, bounds: element.getBoundingClientRect() };
    lineages.set(element, [own, ...outer]);
    return [own, ...outer];
  }

  /** What floats over the page may cover it, and what scrolls by itself is clipped. @param {Element} element */
  const layerOf = (element) => lineage(element).find(({ position, overflowY }) => /fixed|sticky/.test(position) || overflowY === "auto");

  // The browser keeps each range up to date until it is collected, so all words share one.
  const range = new Range();

  /** @param {Text} node @param {number} start @param {number} end */
  function boxesOf(node, start, end) {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** @param {Mark} mark @param {Container} container */
  function leaves({ box }, { element, display, overflowY, bounds }) {
    const followsItsText = element instanceof HTMLElement ? /^(inline|contents)$/.test(display) : element.matches("svg *");
    if (followsItsText) return false;
    const { left, right, top, bottom } = bounds;
    if (box.left < left - slack || box.right > right + slack) return true;
    const middle = box.top + box.height / 2;
    return overflowY !== "auto" && (middle < top || middle > bottom);
  }

  /** @param {DOMRect} a @param {DOMRect} b */
  function overlap(a, b) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    // A line's box is taller than its letters, so close lines share a little.
    return across > slack && down > Math.min(a.height, b.height) / 2;
  }

  await document.fonts.ready;
  // The decks out of view are checked too.
  for (const deck of document.querySelectorAll("article")) deck.style.contentVisibility = "visible";
  /** @type {Set<string>} */
  const faults = new Set();
  /** @type {Mark[]} */
  const marks = [];

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");

  for (const element of [...document.body.querySelectorAll("*")].filter(isShown)) {
    if (element.matches(".icon")) marks.push({ text: "an icon", element, box: element.getBoundingClientRect() });
    for (const node of element.childNodes) {
      if (!(node instanceof Text)) continue;
      // Word by word, because the spaces at the end of a line may hang outside it.
      for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
        const boxes = boxesOf(node, index, index + word.length);
        const lines = new Set(boxes.map(({ top }) => top));
        if (lines.size > 1 && ordinaryWord.test(word)) faults.add(`"${word}" is broken in two`);
        marks.push(...boxes.map((box) => ({ text: `"${word}"`, element, box })));
      }
    }
  }

  for (const mark of marks) {
    const container = lineage(mark.element).find((each) => leaves(mark, each))?.element;
    if (container) faults.add(`${mark.text} leaves its ${[container.localName, ...container.classList].join(".")}`);
  }

  marks.sort((a, b) => a.box.top - b.box.top);
  for (const [index, upper] of marks.entries()) {
    for (const lower of marks.slice(index + 1)) {
      if (lower.box.top >= upper.box.bottom) break;
      if (overlap(upper.box, lower.box) && layerOf(upper.element) === layerOf(lower.element)) faults.add(`${upper.text} overlaps ${lower.text}`);
    }
  }
  return [...faults];
}
