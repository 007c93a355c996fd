import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DESKTOP, phone } from "./site";
import { button, problemOf, seriousFindings, textOf, visit } from "./visit";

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
  ["a small phone in dark", { ...phone(320, 640), colorScheme: "dark" }],
])("on %s, the home page, the menu and Help have no serious finding", async (_, device) => {
  expect(await seriousFindings(await visit("#/", device))).toEqual([]);
  const page = await visit("#/curling?v=1&view=game&ends=1-0", device);
  await button(page, "Menu").click();
  await page.locator(".documents li").waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, "Help").click();
  await page.getByRole("heading", { name: "Backups" }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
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
  await textOf((await visit(hash)).getByRole("alert").first()).toContain(message);
});
