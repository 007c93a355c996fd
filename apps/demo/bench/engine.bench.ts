// The backgammon engine in a plain page of Chromium.
import { parseMatch } from "@games/backgammon-render";
import { clubMatch } from "../../../packages/backgammon-render/test/club-match";
import { formatMs, report } from "../../../tools/timing";
import { BACKGAMMON_BUILD, startSite } from "../e2e/site";

const SEEDS = [1, 2, 3];

const { url, browser, close } = await startSite(BACKGAMMON_BUILD);
let total = 0;
for (const seed of SEEDS) {
  const page = await browser.newPage();
  // Any address of the server will do for a page.
  await page.goto(`${url}markdown.js`);
  total += await page.evaluate<number>(`(async () => {
    const match = ${JSON.stringify(parseMatch(clubMatch(seed)))};
    const started = performance.now();
    (await import("./engine.js")).analyzeMatch(match);
    return performance.now() - started;
  })()`);
  await page.close();
}
await close();
report("analysing a 7-point match in a new page of Chromium", formatMs(total / SEEDS.length));
