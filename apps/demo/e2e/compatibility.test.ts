// People keep these links and saved games for good. Add to this file; never change or remove a case.
import { Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { playTiles } from "./carcassonne-page";
import { PAGES } from "./pages";
import {
  button,
  documents,
  dropFile,
  isOff,
  openDocument,
  saved,
  show,
  textOf,
  visit,
} from "./visit";

const SAVED_GAMES = String.raw`[{"version":1,"record":"{\"format\":\"carcassonne-record\",\"version\":1,\"players\":2,\"sets\":[\"base\"],\"names\":[\"Åsa\",\"Greedy bot\"],\"moves\":[{\"tile\":\"U\",\"x\":-1,\"y\":0,\"rotation\":0,\"spot\":\"R1\"},{\"tile\":\"N\",\"x\":0,\"y\":1,\"rotation\":2,\"spot\":\"C1\"},{\"tile\":\"V\",\"x\":1,\"y\":0,\"rotation\":1},{\"tile\":\"H\",\"x\":-1,\"y\":-1,\"rotation\":1},{\"tile\":\"R\",\"x\":-1,\"y\":-2,\"rotation\":2,\"spot\":\"C1\"},{\"tile\":\"M\",\"x\":0,\"y\":2,\"rotation\":0,\"spot\":\"C0\"},{\"tile\":\"E\",\"x\":-2,\"y\":-1,\"rotation\":1,\"spot\":\"C1\"},{\"tile\":\"V\",\"x\":-3,\"y\":-1,\"rotation\":1},{\"tile\":\"K\",\"x\":0,\"y\":-1,\"rotation\":3,\"spot\":\"C3\"},{\"tile\":\"R\",\"x\":2,\"y\":0,\"rotation\":1,\"spot\":\"F6\"}],\"deck\":[\"E\",\"L\",\"H\",\"K\",\"A\",\"J\",\"U\",\"V\",\"P\",\"D\",\"A\",\"V\",\"M\",\"B\",\"G\",\"D\",\"W\",\"N\",\"Q\",\"D\",\"O\",\"R\",\"U\",\"T\",\"B\",\"L\",\"V\",\"E\",\"P\",\"W\",\"E\",\"W\",\"N\",\"W\",\"U\",\"V\",\"P\",\"V\",\"X\",\"I\",\"K\",\"S\",\"B\",\"E\",\"U\",\"J\",\"L\",\"V\",\"V\",\"U\",\"U\",\"O\",\"C\",\"H\",\"F\",\"U\",\"I\",\"S\",\"B\",\"F\",\"J\"]}","seats":"person,greedy","summary":"Åsa 8, Greedy bot 0; 60 tiles to come","savedAt":1798180000000}]`;

const LINKS = Object.entries(PAGES).flatMap(([path, { OLD_LINKS }]) =>
  OLD_LINKS.map(([hash, texts], at) => [path, at, hash, texts]),
);

test.each(LINKS)("%s link %i opens whole", async (_, __, hash, texts) => {
  const page = await visit(hash);
  for (const text of texts) await textOf(page.locator("main")).toContain(text);
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
});

/** A browser that an earlier release has used, at its first visit to this one. */
async function upgraded(storage, path, before) {
  const page = await visit("#/");
  await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
  await before?.(page);
  const address = page.url() + path;
  await page.goto("about:blank");
  await page.goto(address);
  await page.locator(".stage").waitFor();
  return page;
}

const leftOver = (page) => page.evaluate(() => ({ ...localStorage }));
const main = (page) => textOf(page.locator("main"));

test("a stored game is listed, and is played on with its bot", async () => {
  const page = await upgraded({ "games:carcassonne:saved": SAVED_GAMES }, "carcassonne");
  expect(await documents(page)).toEqual([expect.stringMatching(/Åsa 8.*Greedy bot 0/)]);
  await main(page).toContain("60 tiles left");
  await playTiles(page, 1);
  await main(page).toContain("58 tiles left");
  expect(await leftOver(page)).toEqual({});
});

const KEPT_WORK = `{"version":1,"past":[{"fields":{"redName":"Åsa","ends":"2-0"},"view":"game"}],"present":{"fields":{"redName":"Åsa","ends":"2-0 0-1"},"view":"game"},"future":[{"fields":{"redName":"Åsa","ends":"2-0 0-1 3-0"},"view":"game"}]}`;
const CURLING_WORK = { "games:work:curling:game": KEPT_WORK, "games:view:curling": '"game"' };

async function expectWholeHistory(page) {
  await main(page).toContain("Åsa 2, Yellow 1");
  await button(page, "Redo").click();
  await main(page).toContain("Åsa 5, Yellow 1");
  await button(page, "Undo").dblclick();
  await main(page).toContain("Åsa 2, Yellow 0");
}

test("stored work opens with its Undo and Redo", async () => {
  await expectWholeHistory(await upgraded(CURLING_WORK, "curling"));
});

test("stored work that ran through two games becomes two, and a saved one is not doubled", async () => {
  const [{ record, seats }] = JSON.parse(SAVED_GAMES);
  const other = new Game({ seed: 3, names: ["Cy", "Di"] });
  const step = (fields) => ({ view: "play", fields });
  const work = {
    version: 1,
    past: [{ ...step({}), isExample: true }, step({ record: JSON.stringify(other.toRecord()) })],
    present: step({ record, seats }),
    future: [],
  };
  const page = await upgraded(
    { "games:carcassonne:saved": SAVED_GAMES, "games:work:carcassonne:game": JSON.stringify(work) },
    "carcassonne",
  );
  await main(page).toContain("60 tiles left");
  await isOff(page, "Undo").toBe(true);
  expect(await documents(page)).toEqual([
    expect.stringMatching(/Åsa/),
    expect.stringMatching(/Cy/),
  ]);
});

test("a stored table game is one document, from before its first tile", async () => {
  const start = `{"format":"carcassonne-record","version":1,"players":2,"sets":["base"],"draws":"manual","moves":[]}`;
  const step = (record) => ({ view: "table", fields: { record } });
  const present = step(start.replace("[]", `[{"tile":"C","x":0,"y":1,"rotation":0}]`));
  const work = JSON.stringify({ version: 1, past: [step(start)], present, future: [] });
  const page = await upgraded({ "games:work:carcassonne:table": work }, "carcassonne");
  expect(await documents(page)).toHaveLength(1);
  await button(page, "Undo").click();
  await main(page).toContain("71 tiles left");
});

test("old data stays as it is until it has been stored anew, and is then there once", async () => {
  const old = { ...CURLING_WORK, "games:carcassonne:saved": SAVED_GAMES };
  // The store takes the first document, and is full at the second.
  const fillUp = (page) =>
    page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (value.page === "carcassonne") throw new DOMException("full", "QuotaExceededError");
        return put.call(this, value, key);
      };
    });
  const page = await upgraded(old, "curling", fillUp);
  await textOf(page.getByRole("alert")).toContain("is not saved");
  expect(await documents(page)).toHaveLength(2);
  expect(await leftOver(page)).toEqual(old);
  await button(page, "Redo").click();
  await saved(page);

  const tab = await page.context().newPage();
  await tab.goto(page.url().split("?")[0]);
  await main(tab).toContain("Åsa 5, Yellow 1");
  expect(await documents(tab)).toHaveLength(2);
  expect(await leftOver(tab)).toEqual({});
});

test("old data that cannot be read is left alone, and stops nothing else", async () => {
  const unread = {
    "games:work:curling:ice": '{"version":1,"past":',
    "games:work:chess:game": KEPT_WORK,
    "games:carcassonne:saved": '[{"version":7}]',
  };
  const games = `[{"version":7},${SAVED_GAMES.slice(1)}`;
  const page = await upgraded(
    { ...unread, ...CURLING_WORK, "games:carcassonne:saved": games },
    "curling",
  );
  expect(await documents(page)).toHaveLength(2);
  expect(await leftOver(page)).toEqual(unread);
});

const HISTORY = `{"past":[{"fields":{"redName":0,"ends":"2-0"},"view":"game"}],"present":{"fields":{"redName":0,"ends":"2-0 0-1"},"view":"game"},"future":[{"fields":{"redName":0,"ends":"2-0 0-1 3-0"},"view":"game"}]}`;
const SUMMARY = `"id":"a1","page":"curling","kind":"game","view":"game","name":"Final","label":"Game","title":"","savedAt":1798180000000`;

test("a file of documents opens with its history", async () => {
  const page = await visit("#/");
  const file = `{"format":"games-documents","version":1,"documents":[{${SUMMARY},"history":${HISTORY}}],"texts":["Åsa"]}`;
  await dropFile(page, file, "Final.games.json");
  await expectWholeHistory(page);
});

test("a document in IndexedDB opens with its history", async () => {
  const page = await visit("#/");
  await documents(page);
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open("games").onsuccess = ({ target }) => {
      const store = target.result.transaction("documents", "readwrite").objectStore("documents");
      store.put({${SUMMARY}, revision: "r"}, ["summary", "a1"]);
      store.put({ version: 2, history: ${HISTORY}, results: {}, build: "" }, ["body", "a1"]);
      store.put("Åsa", ["text", "a1", 0]);
      store.transaction.oncomplete = () => resolve();
    };
  })`);
  await openDocument(page, "Final");
  await expectWholeHistory(page);
});

test("an address that holds the fields of several views opens each of them", async () => {
  const page = await visit(
    "#/curling?v=1&stones=0,0,Y&format=doubles&ends=0-2+3-0&powerPlayEnds=2",
  );
  await main(page).toContain("Yellow 1");
  await show(page, "Keep a game");
  await main(page).toContain("powerPlayEnds: [2]");
});

test("a stored River game that names no start tile has 84 tiles, as its old link has", async () => {
  const start = `{"format":"carcassonne-record","version":1,"players":2,"sets":["base","river"],"draws":"manual","moves":[{"tile":"river-02","x":1,"y":0,"rotation":0}]}`;
  const record = start.replace("]}", `,{"tile":"river-02","x":2,"y":0,"rotation":0}]}`);
  const games = JSON.stringify([
    { version: 1, record, seats: "", summary: "", savedAt: 1798180000000 },
  ]);
  const page = await upgraded({ "games:carcassonne:saved": games }, "carcassonne");
  await main(page).toContain("81 tiles left");
  await page.goto(`${page.url().split("?")[0]}?v=1&view=table&record=${start}`);
  await main(page).toContain("82 tiles left");
});
