// Every screen of the site, for the tests that check them all.
import { downloadBytes, go, settled, shows, tap } from "./harness.js";
import { starterCards } from "./paths.js";

/** @import { Page } from "playwright-core" */

/** @typedef {Record<string, Record<string, (page: Page) => Promise<unknown>>>} Screens what opens a screen's hidden parts, by file and fragment */

/** The deck builder and the library, on the starter set. @type {Screens} */
export const deckScreens = {
  "": {
    "#/best?max-cost=60&limit=2": async (page) => {
      await page.getByTestId("best").waitFor();
      await tap(page, "Hull Plating More");
      await tap(page.getByTestId("deck").first(), "Share");
    },
    "#/best?skills=Hull:5,Launch:5&max-cost=9": (page) => page.getByTestId("suggestion").first().waitFor(),
    "#/atlas?size=3": async (page) => {
      await page.getByTestId("row").nth(3).getByRole("link").click();
      await page.getByTestId("deck").waitFor();
      // Rows that have scrolled lie under the table's head.
      await page.locator("#rows").evaluate((rows) => rows.scrollTo(0, 0));
    },
    "#/solve": (page) => page.getByTestId("suggestion").first().waitFor(),
    "#/solve?skills=Hull:5,Launch:5&max-cost=70&limit=3&min-rarity=2": async (page) => {
      await page.locator("#costs").waitFor({ state: "attached" });
      await tap(page, "More options");
      await page.locator(".face").last().click();
    },
    "#/solve?skills=Hull:3,Launch:3&max-cost=70&limit=1": async (page) => {
      await page.locator("#costs").waitFor({ state: "attached" });
      // A wide screen shows the advice beside the decks, and has no such button.
      const explore = page.locator(".views button").last();
      if (await explore.isVisible()) await explore.click();
      await page.locator("#costs").waitFor();
    },
    "#/solve?skills=Hull:5,Launch:5,Jam&max-cost=50": (page) => page.getByTestId("suggestion").first().waitFor(),
    "#/solve?skills=Hul": (page) => page.getByTestId("error").waitFor(),
    "#/deck?name=Raids&card=Dune Hermit&card=Guild Void Wingmate&card=Relay Attaché": async (page) => {
      await tap(page, "Save");
      await page.getByLabel("Add a card").fill("relay");
    },
    "#/collection": async (page) => {
      await page.getByTestId("card").first().getByRole("button").click();
      await page.getByRole("button", { name: /^Edit/ }).first().click();
      await tap(page, "Paste a list of names");
      await page.getByLabel("Card names").fill("Dune Hermit\nDune Hermet\n3x Guild Void Wingmate (emax)\nNobody");
      await tap(page, "Preview");
      await tap(page, "Mend Nobody");
      await page.getByTestId("best-so-far").waitFor();
    },
    "#/collection?show=fillers": async (page) => {
      await tap(page, "Add to my cards");
      await page.getByTestId("best-so-far").waitFor();
    },
    "#/collection?show=all&rarity=5": (page) => page.getByTestId("strays").getByRole("button").click(),
    "#/collection?show=all&rarity=4": async (page) => {
      const buffer = Buffer.from("name,copies\nDune Hermit,many\n,2\nFreeborn Void Fence,2");
      await page.getByLabel("Import CSV").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
      await page.getByTestId("preview").waitFor();
    },
    "#/solve?skills=Decoy&collection=1": (page) => page.getByTestId("suggestion").first().waitFor(),
    "#/plan?skills=Hull:5,Launch:4&collection=1": async (page) => {
      await tap(page, "Prices");
      await page.getByTestId("plan").waitFor();
    },
    "#/next?max-cost=30&collection=1&score=0.01": (page) => page.getByTestId("lucky-card").first().waitFor(),
    "#/next?max-cost=30&score=0.01": (page) => page.getByTestId("step").first().waitFor(),
    "#/collection?owned=1": (page) => page.getByTestId("sorted").waitFor(),
    "#/decks": (page) => page.getByTestId("better").waitFor(),
    "#/compare?left=Dune Hermit&right=Dune Hermit&right=Guild Void Wingmate@emax": (page) => page.getByTestId("figures").waitFor(),
    "#/backup": async (page) => {
      const { name, content } = await downloadBytes(page.getByTestId("download"));
      await page.getByLabel("Restore a backup").setInputFiles({ name, mimeType: "application/json", buffer: content });
      await page.getByTestId("preview").waitFor();
    },
    "#/cards?with=Pilot": (page) => page.getByRole("button", { name: /^Affiliations/ }).click(),
    "#/card?id=Dune Hermit": async () => {},
    "#/skills": async () => {},
    "#/skill?id=Hull": async () => {},
    "#/stats?with=Pilot": (page) => page.getByTestId("overview").waitFor(),
    "#/data": async (page) => {
      await page.getByLabel("Choose a folder").setInputFiles(starterCards);
      await page.getByTestId("preview").waitFor();
    },
    "#/edit-card": (page) => tap(page, "Save"),
    "#/edit-skill?id=Jam": async () => {},
    "#/edit-affiliation?id=Pilot": async () => {},
    "#/edit-notes": async () => {},
  },
};

/** The screens on which the real cards' long names have least room. @type {Screens} */
export const realScreens = {
  "": {
    "#/best?limit=3": (page) => page.getByTestId("best").waitFor(),
    "#/collection": async () => {},
    "#/collection?show=all": async () => {},
    "#/atlas?max-cost=20": (page) => page.getByTestId("atlas").waitFor(),
    "#/solve?skills=HP:5,Null,Prox:3,Prep:5&limit=3": (page) => page.getByTestId("count").waitFor(),
    "#/stats": (page) => page.getByTestId("overview").waitFor(),
  },
};

/** The companions, on their samples. They ignore the fragment, so it only names a state. @type {Screens} */
export const companionScreens = {
  "lineup.html": {
    "#hands": async (page) => {
      await page.getByTestId("counts").waitFor();
      await tap(page.getByTestId("curve"), "Cancel");
    },
  },
  "duel.html": {
    "#replay": async (page) => {
      await shows(page.getByTestId("result"), "of 1,000 games");
      await shows(page.getByTestId("advice"), "attack");
      await tap(page, "Turn 1: A");
    },
  },
  "cardtext.html": {
    "#decode": (page) => page.getByTestId("card").first().waitFor(),
    "#encode": async (page) => {
      await tap(page, "Encode");
      await page.getByRole("button", { name: "Download Encoded text" }).waitFor();
    },
    "#summarize": async (page) => {
      await tap(page, "Summarize");
      await page.getByTestId("summary").waitFor();
    },
  },
  "handicap.html": {
    "#messages": async (page) => {
      await tap(page, "Phase 3");
      await tap(page, "11 messages");
      await page.getByLabel("BeamsRequired").fill("many");
    },
  },
};

/**
 * Shows each screen in turn, unfolded and at rest.
 * @param {(file: string) => Promise<Page>} open
 * @param {Screens} screens
 */
export async function* tour(open, screens) {
  for (const [file, fragments] of Object.entries(screens)) {
    const page = await open(file);
    for (const [fragment, unfold] of Object.entries(fragments)) {
      await go(page, fragment);
      await unfold(page);
      await settled(page);
      await page.mouse.move(0, 0);
      yield { page, name: file + fragment };
    }
    await page.close();
  }
}
