// People keep these links and saved games for good. Add to this file; never change or remove a case.
import { expect, test } from "vitest";
import { PAGES } from "./pages";
import { button, downloaded, textOf, visit } from "./visit";

const SAVED_GAMES = String.raw`[{"version":1,"record":"{\"format\":\"carcassonne-record\",\"version\":1,\"players\":2,\"sets\":[\"base\"],\"names\":[\"Åsa\",\"Greedy bot\"],\"moves\":[{\"tile\":\"U\",\"x\":-1,\"y\":0,\"rotation\":0,\"spot\":\"R1\"},{\"tile\":\"N\",\"x\":0,\"y\":1,\"rotation\":2,\"spot\":\"C1\"},{\"tile\":\"V\",\"x\":1,\"y\":0,\"rotation\":1},{\"tile\":\"H\",\"x\":-1,\"y\":-1,\"rotation\":1},{\"tile\":\"R\",\"x\":-1,\"y\":-2,\"rotation\":2,\"spot\":\"C1\"},{\"tile\":\"M\",\"x\":0,\"y\":2,\"rotation\":0,\"spot\":\"C0\"},{\"tile\":\"E\",\"x\":-2,\"y\":-1,\"rotation\":1,\"spot\":\"C1\"},{\"tile\":\"V\",\"x\":-3,\"y\":-1,\"rotation\":1},{\"tile\":\"K\",\"x\":0,\"y\":-1,\"rotation\":3,\"spot\":\"C3\"},{\"tile\":\"R\",\"x\":2,\"y\":0,\"rotation\":1,\"spot\":\"F6\"}],\"deck\":[\"E\",\"L\",\"H\",\"K\",\"A\",\"J\",\"U\",\"V\",\"P\",\"D\",\"A\",\"V\",\"M\",\"B\",\"G\",\"D\",\"W\",\"N\",\"Q\",\"D\",\"O\",\"R\",\"U\",\"T\",\"B\",\"L\",\"V\",\"E\",\"P\",\"W\",\"E\",\"W\",\"N\",\"W\",\"U\",\"V\",\"P\",\"V\",\"X\",\"I\",\"K\",\"S\",\"B\",\"E\",\"U\",\"J\",\"L\",\"V\",\"V\",\"U\",\"U\",\"O\",\"C\",\"H\",\"F\",\"U\",\"I\",\"S\",\"B\",\"F\",\"J\"]}","seats":"person,greedy","summary":"Åsa 8, Greedy bot 0; 60 tiles to come","savedAt":1798180000000}]`;

const LINKS = Object.entries(PAGES).flatMap(([path, { OLD_LINKS }]) =>
  OLD_LINKS.map(([hash, texts], at) => [path, at, hash, texts]),
);

test.each(LINKS)("%s link %i opens whole", async (_, __, hash, texts) => {
  const page = await visit(hash);
  for (const text of texts) await textOf(page.locator("main")).toContain(text);
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
});

test("a stored game is listed, and is played on with its bot", async () => {
  const page = await visit("#/");
  await page.evaluate((text) => localStorage.setItem("games:carcassonne:saved", text), SAVED_GAMES);
  await page.goto(`${page.url()}carcassonne?v=1&view=games`);
  await page.getByRole("button", { name: /^Åsa 8, Greedy bot 0/ }).click();
  await page.getByRole("heading", { name: "Åsa to play" }).waitFor();
  expect(await page.locator(".score").allTextContents()).toEqual(["8", "0"]);
  await button(page, "Next place").click();
  await button(page, "Place the tile").click();
  await expect
    .poll(async () => JSON.parse(await downloaded(page, "Save the record")).moves.length)
    .toBe(12);
});

const KEPT_WORK = `{"version":1,"past":[{"fields":{"redName":"Åsa","ends":"2-0"},"view":"game"}],"present":{"fields":{"redName":"Åsa","ends":"2-0 0-1"},"view":"game"},"future":[{"fields":{"redName":"Åsa","ends":"2-0 0-1 3-0"},"view":"game"}]}`;

test("stored work opens with its Undo and Redo", async () => {
  const page = await visit("#/");
  await page.evaluate((text) => {
    localStorage.setItem("games:work:curling:game", text);
    localStorage.setItem("games:view:curling", '"game"');
  }, KEPT_WORK);
  await page.goto(`${page.url()}curling`);
  await textOf(page.getByRole("status")).toContain("Åsa 2, Yellow 1");
  await button(page, "Redo").click();
  await textOf(page.getByRole("status")).toContain("Åsa 5, Yellow 1");
  await button(page, "Undo").dblclick();
  await textOf(page.getByRole("status")).toContain("Åsa 2, Yellow 0");
});

test("an address that holds the fields of several views opens each of them", async () => {
  const page = await visit(
    "#/curling?v=1&stones=0,0,Y&format=doubles&ends=0-2+3-0&powerPlayEnds=2",
  );
  await textOf(page.getByRole("status")).toContain("Yellow 1");
  await page.getByRole("radio", { name: "Keep a game" }).check();
  await textOf(page.locator("main")).toContain("powerPlayEnds: [2]");
});

test("a stored River game that names no start tile has 84 tiles, and its old link leads to it", async () => {
  const start = `{"format":"carcassonne-record","version":1,"players":2,"sets":["base","river"],"draws":"manual","moves":[{"tile":"river-02","x":1,"y":0,"rotation":0}]}`;
  const record = start.replace("]}", `,{"tile":"river-02","x":2,"y":0,"rotation":0}]}`);
  const page = await visit("#/");
  await page.evaluate(
    (text) => localStorage.setItem("games:carcassonne:saved", text),
    JSON.stringify([{ version: 1, record, seats: "", summary: "", savedAt: 1798180000000 }]),
  );
  await page.goto(`${page.url()}carcassonne?v=1&view=table&record=${start}`);
  await page.getByText("82 tiles left").waitFor();
  await button(page, "Go to move 2").click();
  await page.getByText("81 tiles left").waitFor();
});
