import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DESKTOP, PHONE } from "./site";
import { button, copied, entryOf, field, problemOf, seriousFindings, textOf, visit } from "./visit";

const PAGES = ["curling", "backgammon", "carcassonne", "score-finder"];

/** The gzipped size of all that a page and its workers have fetched, once it has settled. */
async function firstLoad(path) {
  const page = await visit("#/");
  const sizes = [];
  page.context().on("response", (response) => {
    if (response.url().startsWith("http"))
      sizes.push(response.body().then((body) => [response.url(), gzipSync(body).length]));
  });
  const address = page.url() + path;
  await page.route("**", (route) => route.continue());
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "networkidle" });
  const files = new Map(await Promise.all(sizes));
  return {
    page,
    names: [...files.keys()].join(),
    bytes: [...files.values()].reduce((a, b) => a + b),
  };
}

test.each(PAGES)("the first load of %s is under 150 KB gzipped", async (path) => {
  const { names, bytes } = await firstLoad(path);
  console.info(`${path}: ${bytes} bytes`);
  expect(names).toContain("/page-");
  expect(bytes).toBeLessThan(150_000);
  // The models are in the workers, and only the score finder's first view has work for one.
  expect(names.includes("worker")).toBe(path === "score-finder");
});

test("the home page shows four pictures, on under 60 KB", async () => {
  const { page, bytes } = await firstLoad("");
  const drawn = await page
    .locator("main img")
    .evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length);
  expect(drawn).toBe(4);
  expect(bytes).toBeLessThan(60_000);

  await page.getByRole("main").getByRole("link", { name: "Backgammon" }).click();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Backgammon");
});

test.each([
  ["a desktop in light", { ...DESKTOP, colorScheme: "light" }],
  [
    "a small phone in dark",
    { ...PHONE, viewport: { width: 320, height: 640 }, colorScheme: "dark" },
  ],
])("on %s, every view fits and has no serious accessibility finding", async (_, device) => {
  for (const path of ["", ...PAGES]) {
    const page = await visit(`#/${path}`, device);
    const tabs = await page.locator(".tabs input").all();
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      await tab?.check();
      await expect.poll(() => page.locator(".job.running").count()).toBe(0);
      await page
        .locator("details")
        .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect({ path, width, findings: await seriousFindings(page) }).toEqual({
        path,
        width: device.viewport.width,
        findings: [],
      });
    }
    await page.close();
  }
});

test("a copied link opens the same work in another browser", async () => {
  const page = await visit("#/score-finder");
  await field(page, "Face").selectOption("b29");
  const other = await visit(new URL(await copied(page, "Copy link")).hash);
  await textOf(other.getByRole("status")).toContain("602 scorecards");
});

test("typed text outlives a reload at once, and a visit to another page", async () => {
  const page = await visit("#/backgammon");
  await field(page, "Play").fill("half typ");
  await page.reload();
  expect(await field(page, "Play").inputValue()).toBe("half typ");
  await page.getByRole("link", { name: "Curling" }).click();
  await button(page, "Add a stone").waitFor();
  await page.getByRole("link", { name: "Backgammon" }).click();
  await entryOf(page, "Play").toBe("half typ");
});

test.each([
  ["#/curling?v=1&stones=1,2,blue", "Stones", /blue/],
  ["#/curling?v=1&view=game&ends=2-1", "Ends", /both/i],
  ["#/backgammon?v=1&position=XGID=-b----E-C", "XGID or GNU ID", /XGID/],
  ["#/curling?v=1&view=game&scheduledEnds=0", "Scheduled ends", /^Scheduled ends is 0/],
  ["#/backgammon?v=1&theme=neon", "Theme", /neon/],
  ["#/carcassonne?v=1&record.z=eJyrVkrLL8", "Record", /cut short/],
  ["#/score-finder?v=1&score=14x8&shots=150", "Score", /14x8/],
  ["#/score-finder?v=1&score=1&round=nope", "Round", /nope/],
])("the mangled link %s gets a message beside its field", async (hash, label, message) => {
  expect(await problemOf(await visit(hash), label)).toMatch(message);
});

test("an unknown page or part of a link is pointed out", async () => {
  await textOf((await visit("#/chess")).getByRole("alert")).toContain("no page called “chess”");
  const page = await visit("#/score-finder?v=1&score=30&shots=3&xCo");
  await textOf(page.getByRole("alert")).toContain("xCo");
});

test.each([
  ["#/curling?v=1&view=throw&stones.z=eJyNk", "cut short or damaged"],
  ["#/curling?v=1&stones=1,2,red&end=9", "step “9”"],
  ["#/backgammon?v=1&hide=dice,clock", "“clock”"],
])("the link %s is not passed over in silence", async (hash, message) => {
  await textOf((await visit(hash)).getByRole("alert")).toContain(message);
});
