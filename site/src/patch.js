// Applies the patches of package ui, and helps with the lists that it draws gradually.

/** A div takes the quick path of Chromium's parser, and a template does not. Workers have no document. */
const parser = globalThis.document?.createElement("div");

/**
 * @param {Element} element
 * @param {Element} model
 */
function copyAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Removes the hooks within an element, and returns them. @param {Element} element @returns {[Element, string][]} */
const unhook = (element) => [...element.querySelectorAll("[data-testid]")].map((hook) => {
  const name = hook.getAttribute("data-testid") ?? "";
  hook.removeAttribute("data-testid");
  return [hook, name];
});

/**
 * Leaves a part in view until its successor is drawn, but without its hooks. That is calmer and quicker than a placeholder.
 * @param {HTMLElement} element
 */
function retire(element) {
  element.ariaBusy = "true";
  unhook(element);
}

/**
 * Makes the element with that id like some HTML.
 * @param {string} id
 * @param {string} html
 * @param {boolean} attributesOnly
 */
function patchOne(id, html, attributesOnly) {
  const element = document.getElementById(id);
  parser.innerHTML = html;
  const model = parser.firstElementChild;
  if (!element || !model) throw new Error(`the page has no part called ${id}`);
  if (attributesOnly) {
    copyAttributes(element, model);
  } else if (element.firstChild && model.querySelector(":scope > .to-come")) {
    retire(element);
  } else if (element.hasAttribute("data-replace") && !element.contains(document.activeElement)) {
    copyAttributes(element, model);
    element.replaceChildren(...model.childNodes);
  } else {
    Idiomorph.morph(element, model);
  }
}

/** @param {string} text three fields for each patch, each ended by a NUL */
export function patch(text) {
  const fields = text.split("\0");
  for (let i = 0; i + 3 < fields.length; i += 3) {
    const [id = "", attributesOnly, html = ""] = fields.slice(i, i + 3);
    patchOne(id, html, attributesOnly === "true");
  }
}

/** @type {[Element, string][]} */
let hiddenHooks = [];

/** Takes the screen's hooks away while it is behind the last tap or link, or gives them back. @param {boolean} outdated */
export function markOutdated(outdated) {
  for (const [element, name] of hiddenHooks) element.setAttribute("data-testid", name);
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  hiddenHooks = outdated ? unhook(screen) : [];
  screen.ariaBusy = outdated ? "true" : null;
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
