// The libraries' own files, in a page with no bundler and no import map.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { visit } from "./visit";

test.each([
  ["curling", "lib.parseStones('x,y,team\\n0,0,red').stones.length", "1"],
  ["backgammon-render", "lib.pipCounts('4HPwATDgc/ABMA').top", "167"],
  [
    "backgammon-render/engine",
    "lib.analyzePosition('4HPwATDgc/ABMA:cIkFAAAAAAAE').plays[0].play",
    "8/5 6/5",
  ],
  ["carcassonne", "lib.parsePlacements('tile,x,y,rotation\\ntile16,0,1,2').placements.length", "1"],
  ["score-finder", "lib.findScorecards({ score: 1418, xCount: 48, shots: 150 }).count", "913815"],
])("@games/%s loads in a module script", async (name, expression, result) => {
  const page = await visit("#/");
  const [library, entry = "index"] = name.split("/");
  const path = fileURLToPath(
    new URL(`../../../packages/${library}/dist/${entry}.js`, import.meta.url),
  );
  await page.route("**/library.js", (route) => route.fulfill({ path }));
  const script = `import * as lib from "./library.js"; document.title = ${expression};`;
  await page.route("**/plain.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<link rel="icon" href="data:,"><script type="module">${script}</script>`,
    }),
  );
  await page.goto(new URL("plain.html", page.url()).href);
  expect(await page.title()).toBe(result);
});
