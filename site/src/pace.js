// Says when the page may draw what it has put off.

/** A player who has not acted for this long is reading, and not tapping on. */
const quiet = 700;

let lastAction = 0;
for (const type of ["click", "input"]) addEventListener(type, () => (lastAction = performance.now()));

export const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Waits until a part that was put off is within a window's height of the view, or all is quiet. */
export async function whenMoreIsDue() {
  const isFar = () => (document.querySelector("[data-put-off]")?.getBoundingClientRect().top ?? 0) > 2 * innerHeight;
  do {
    await afterFrame();
  } while (performance.now() - lastAction < quiet && isFar());
}
