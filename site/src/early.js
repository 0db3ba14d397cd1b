// Makes the prerendered page show the link and the user's taps while the binary is
// on its way. It changes only looks: the Go code then opens the link, replays the
// taps, and draws over all of this.

const { home = "", binary = "" } = globalThis.document?.body.dataset ?? {};

/** The prerendered screens by path. @type {Map<string, Node | null> | undefined} */
let screens;
/** The screens as the user has left them, by link. @type {Map<string, Node>} */
const visited = new Map();
/** Whether the prerendered answers are still those of the user's settings. */
let answersHold = true;

/** @param {Element} control @param {boolean} on */
function turn(control, on) {
  control.setAttribute(control.hasAttribute("aria-checked") ? "aria-checked" : "aria-pressed", String(on));
}

/** @param {Element} control */
const isOn = (control) => control.matches("[aria-checked=true], [aria-pressed=true]");

/** Turns a control on, and the other choices of its group off. @param {Element} control */
function choose(control) {
  control.closest("[role=group]")?.querySelectorAll("[aria-pressed]").forEach((other) => turn(other, false));
  turn(control, true);
}

/**
 * A field names its setting in data-setting. A button lists, a line each and in
 * lower case, the "key=item" forms in which a link may ask for it.
 * @param {URLSearchParams} settings
 */
function showSettings(settings) {
  const asked = [...settings].flatMap(([key, items]) => items.split(",").map((item) => `${key}=${item.trim()}`.toLowerCase()));
  for (const control of document.querySelectorAll("[data-setting]")) {
    const setting = control.getAttribute("data-setting") ?? "";
    if (control instanceof HTMLInputElement) control.value = settings.get(setting) ?? control.value;
    else if (setting.split("\n").some((form) => asked.includes(form))) choose(control);
  }
}

/** Reports whether a stored key starts so. Blocked storage has none. @param {() => Storage} storage @param {string} start */
function isStored(storage, start) {
  try {
    return Object.keys(storage()).some((key) => key.startsWith(`supportdeck.${start}`));
  } catch {
    return false;
  }
}

/** Copies each screen before any tap changes it. @param {Element} root */
const prerendered = (root) => new Map([
  [home, root.cloneNode(true)],
  ...[...document.querySelectorAll("template")].map(({ dataset, content }) => /** @type {const} */ ([dataset.path ?? "", content.firstChild])),
]);

/** Shows the screen that the URL asks for, or none if what was prerendered is not this user's. */
export function showEarly() {
  const root = document.getElementById("app");
  if (!root) return;
  const [path, settings] = location.hash.slice(1).split("?");
  const isFirst = !screens;
  screens ??= prerendered(root);
  // A companion has one screen, whatever its URL says.
  const wanted = home && (path || home);
  const known = screens.get(wanted);
  const link = `${wanted}?${settings ?? ""}`;
  const left = visited.get(link);
  const shown = left ?? (isFirst && (wanted === home || !known) ? root : (known ?? root).cloneNode(true));
  if (shown !== root) root.replaceWith(shown);
  visited.set(link, shown);
  if (!known) document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  // Another card set has other skills, and an edit of a companion's blank form would replace its draft.
  const hasOwn = home ? isStored(() => localStorage, "sets") : isStored(() => sessionStorage, `draft.${binary}.`);
  if (!known || hasOwn) document.querySelector("main")?.replaceChildren();
  if (settings || isStored(() => localStorage, "settings")) empty("[data-first-visit]");
  if (!answersHold) dropAnswers();
  if (!left) showSettings(new URLSearchParams(settings));
}

/** @param {string} selector */
const empty = (selector) => document.querySelectorAll(selector).forEach((element) => element.replaceChildren());

/** Takes away the answers of a first visit, once the user has changed a setting. */
export function dropAnswers() {
  answersHold = false;
  empty(".results [data-first-visit]");
}

/** Shows a tap on a switch or a choice. A second tap takes back one that has data-toggles. @param {Event} click */
export function showEarlyTap({ target }) {
  const control = target instanceof Element && target.closest("[aria-pressed], [aria-checked]");
  if (!control) return;
  if (isOn(control) && control.matches("[aria-checked], [data-toggles]")) turn(control, false);
  else choose(control);
  if (control.closest("[data-first-visit]")) return;
  dropAnswers();
  // A preset or a side changes the weights too.
  if (control.closest("[role=group]")) empty("[data-first-visit]");
}
