// Applies the patches of package ui, and helps with the lists that it draws gradually.

/** A div takes the quick path of Chromium's parser, and a template does not. Workers have no document. */
const parser = globalThis.document?.createElement("div");

/**
 * Leaves a part in view while it is outdated, but without its hooks. Or gives them back, except
 * to a deck that still waits for its successor.
 * @param {HTMLElement} part
 * @param {boolean} outdated
 */
export function markOutdated(part, outdated) {
  part.ariaBusy = outdated ? "true" : null;
  const [from, to] = outdated ? ["data-testid", "data-unhooked"] : ["data-unhooked", "data-testid"];
  for (const hook of part.querySelectorAll(outdated ? `[${from}]` : `[${from}]:not([data-replace][aria-busy] *)`)) {
    hook.setAttribute(to, hook.getAttribute(from) ?? "");
    hook.removeAttribute(from);
  }
}

/**
 * Makes the element with that id like some HTML.
 * @param {string} id
 * @param {string} html
 * @param {boolean} attributesOnly
 */
export function patch(id, html, attributesOnly) {
  const element = document.getElementById(id);
  parser.innerHTML = html;
  const model = parser.firstElementChild;
  if (!element || !model) throw new Error(`the page has no part called ${id}`);
  if (attributesOnly) {
    for (const name of element.getAttributeNames()) element.toggleAttribute(name, model.hasAttribute(name));
    for (const { name, value } of model.attributes) element.setAttribute(name, value);
  } else if (element.firstChild && model.querySelector(":scope > .to-come")) {
    // The old deck is calmer and quicker than a placeholder.
    markOutdated(element, true);
  } else if (element.hasAttribute("data-replace") && !element.contains(document.activeElement)) {
    element.replaceWith(model);
  } else {
    Idiomorph.morph(element, model);
  }
}

/** Leaves other threads a moment to turn the frame into pixels. A hidden tab has no frames, and goes on by the timer. */
export const afterFrame = () => new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve, 8));
  setTimeout(resolve, 250);
});

/** The browser lays these out only near the view, and guesses the height of the others. */
const lazyParts = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#deck-list :is(.deck, .to-come)")]);

/** Returns the heights of those that start above the view, as text. */
export const heightsAbove = () =>
  scrollY > 0 ? lazyParts().map((part) => part.getBoundingClientRect()).filter(({ top }) => top < 0).map(({ height }) => height).join() : "";

/** Has them take those heights again, so that a scroll position is the same place. @param {string} heights */
export function assumeHeights(heights) {
  const parts = lazyParts();
  heights.split(",").forEach((height, i) => height && parts[i]?.style.setProperty("--height", `${height}px`));
}
