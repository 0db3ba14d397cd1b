// Applies the patches of package ui.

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
