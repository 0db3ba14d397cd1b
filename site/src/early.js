// Makes the prerendered page show the link and the user's taps while the binary is
// on its way. It changes only looks: the Go code then opens the link, replays the
// taps, and draws over all of this.

const { home = "" } = globalThis.document?.body.dataset ?? {};

/** The prerendered screens by path. @type {Map<string, Element | null> | undefined} */
let screens;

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

/** Reports whether the player has settings or card sets, which change every answer. */
function hasOwnData() {
  try {
    return ["supportdeck.settings", "supportdeck.sets"].some((key) => localStorage.getItem(key));
  } catch {
    return false;
  }
}

/** Shows the screen that the URL asks for, or none if that one is not prerendered. */
export function showEarly() {
  const root = document.getElementById("app");
  if (!root || (!screens && !location.hash && !hasOwnData())) return;
  screens ??= new Map([
    [home, root],
    ...[...document.querySelectorAll("template")].map(({ dataset, content }) => /** @type {const} */ ([dataset.path ?? "", content.firstElementChild])),
  ]);
  const [path, settings] = location.hash.slice(1).split("?");
  const known = screens.get(path || home);
  const screen = (known ?? root).cloneNode(true);
  root.replaceWith(screen);
  // A companion has one screen, whatever its URL says.
  if (!known && home) document.querySelector("main")?.replaceChildren();
  // These are the answers to a first visit, not to this one.
  if (settings || hasOwnData()) document.querySelectorAll("[data-first-visit]").forEach((answer) => answer.replaceChildren());
  showSettings(new URLSearchParams(settings));
}

/** Shows a tap on a switch or a choice. A second tap takes back one that has data-toggles. @param {Event} click */
export function showEarlyTap({ target }) {
  const control = target instanceof Element && target.closest("[aria-pressed], [aria-checked]");
  if (!control) return;
  if (isOn(control) && control.matches("[aria-checked], [data-toggles]")) turn(control, false);
  else choose(control);
}
