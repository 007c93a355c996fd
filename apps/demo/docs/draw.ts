// Takes the README's screenshots from the built site: `pnpm build`, then `tsx docs/draw.ts`.
import { fileURLToPath } from "node:url";
import { expertBot, Game } from "@games/carcassonne";
import type { BrowserContextOptions, Page } from "playwright-core";
import { DESKTOP, phone, startSite } from "../e2e/site";
import { encodeLink } from "../src/link/codec";

interface Scene {
  readonly hash: string;
  readonly colorScheme: "light" | "dark";
  prepare?(page: Page): Promise<unknown>;
}

// The scales below keep each file under about 200 KB.
const site = await startSite();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const fileOf = (name: string) => fileURLToPath(new URL(`${name}.png`, import.meta.url));

async function gameAfter(moves: number): Promise<string> {
  const game = new Game({ seed: 11, names: ["You", "Ingrid", "Expert bot"] });
  const bot = expertBot({ seed: 1, level: 4 });
  while (game.moves.length < moves) game.play(bot.chooseMove(game.view()));
  const record = JSON.stringify(game.toRecord());
  return (await encodeLink("carcassonne", { record, seats: "person,person,expert" }))!;
}

async function show(page: Page, label: string) {
  const menu = page.locator(".bar select");
  if (await menu.count()) await menu.selectOption({ label });
  else await page.getByRole("radio", { name: label, exact: true }).click();
}

async function showBestShot(page: Page) {
  await show(page, "Throw");
  await press(page, "Advice");
  await page.getByRole("list", { name: "Best shots" }).waitFor();
}

async function showWorstError(page: Page) {
  await show(page, "Match");
  await press(page, "Next mistake");
}

const likelyCards = (page: Page) => page.getByText("The most likely cards").waitFor();

async function shoot({ hash, colorScheme, prepare }: Scene, device: BrowserContextOptions) {
  const page = await site.browser.newPage({ ...device, colorScheme });
  await page.goto(site.url + hash, { waitUntil: "networkidle" });
  await prepare?.(page);
  await page.mouse.move(0, 0);
  // The board glides to its place.
  await page.waitForTimeout(1000);
  return page;
}

const DESKTOP_SCENES: Record<string, Scene> = {
  curling: { hash: "#/curling", colorScheme: "light", prepare: showBestShot },
  backgammon: { hash: "#/backgammon", colorScheme: "dark", prepare: showWorstError },
  carcassonne: {
    hash: await gameAfter(24),
    colorScheme: "dark",
    prepare: (page) => press(page, "Next place"),
  },
  "score-finder": { hash: "#/score-finder", colorScheme: "light", prepare: likelyCards },
};

const PHONE_SCENES: Scene[] = [
  { hash: "#/curling", colorScheme: "light" },
  { hash: "#/backgammon", colorScheme: "dark", prepare: showWorstError },
  { hash: "#/carcassonne", colorScheme: "light" },
  { hash: "#/score-finder", colorScheme: "dark", prepare: likelyCards },
];

for (const [name, scene] of Object.entries(DESKTOP_SCENES)) {
  const page = await shoot(scene, { ...DESKTOP, deviceScaleFactor: 0.85 });
  await page.screenshot({ path: fileOf(name) });
  await page.close();
}

const images = [];
for (const scene of PHONE_SCENES) {
  const page = await shoot(scene, { ...phone(375, 667), deviceScaleFactor: 0.8 });
  const data = (await page.screenshot()).toString("base64");
  images.push(
    `<img src="data:image/png;base64,${data}" style="border: 1px solid #888; border-radius: 14px">`,
  );
  await page.close();
}
const sheet = await site.browser.newPage();
await sheet.setContent(
  `<div style="display: flex; gap: 16px; width: max-content">${images.join("")}</div>`,
);
await sheet.locator("div").screenshot({ path: fileOf("phones"), omitBackground: true });
await site.close();
