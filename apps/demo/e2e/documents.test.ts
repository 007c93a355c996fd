// What a user must never lose. The score finder stands in for any page.
import { expect, test } from "vitest";
import { PHONE } from "./site";
import { setFull, stored } from "./stored";
import {
  button,
  documents,
  downloaded,
  dropFile,
  entryOf,
  field,
  fromMenu,
  isOff,
  linkOf,
  linkTo,
  newTab,
  openDocument,
  openFile,
  reload,
  saved,
  show,
  textOf,
  visit,
} from "./visit";

const line = (score) => linkTo("score-finder", { round: "portsmouth", score });
const follow = (page, hash) => page.goto(page.url().split("#")[0] + hash);
const scoreOf = (page) => entryOf(page, "Score");
const alert = (page) => textOf(page.locator(".strip [role=alert]"));

async function renameNewest(page, name) {
  await saved(page);
  await button(page, "Menu").click();
  await page
    .getByRole("button", { name: /^Rename / })
    .first()
    .click();
  await field(page, "Name").fill(name);
  await field(page, "Name").press("Enter");
  await page.locator(".documents").getByText(name, { exact: true }).waitFor();
  await button(page, "Close").click();
}

/** Two documents: First, changed from 500 to 501, and Second, which is open at 550. */
async function twoDocuments(device) {
  const page = await visit(line("500"), device);
  await field(page, "Score").fill("501");
  await renameNewest(page, "First");
  await follow(page, line("550"));
  await scoreOf(page).toBe("550");
  await renameNewest(page, "Second");
  return page;
}

async function backupOf(page, name = "Save a backup") {
  await button(page, "Menu").click();
  const file = await downloaded(page, name);
  await button(page, "Close").click();
  return file;
}

async function restore(page, file) {
  await button(page, "Menu").click();
  await openFile(page, "Restore from a file", file, "mine.games.json");
}

test("a link is another document, Undo does not leave it, and Back does", async () => {
  const page = await twoDocuments();
  await isOff(page, "Undo").toBe(true);
  await page.goBack();
  await scoreOf(page).toBe("501");
  await button(page, "Undo").click();
  await scoreOf(page).toBe("500");
  await isOff(page, "Undo").toBe(true);
  await openDocument(page, "Second");
  await scoreOf(page).toBe("550");
});

test("typed letters are one step, which the keyboard undoes in a new tab", async () => {
  const page = await visit(line("5"));
  await field(page, "Score").press("End");
  await field(page, "Score").pressSequentially("42");
  const tab = await newTab(page);
  await scoreOf(tab).toBe("542");
  await tab.keyboard.press("Control+z");
  await scoreOf(tab).toBe("5");
  await tab.keyboard.press("Control+Shift+z");
  await scoreOf(tab).toBe("542");
});

test("every page has the same list, which leads to another page's document", async () => {
  const page = await twoDocuments(PHONE);
  await fromMenu(page, "Curling");
  expect(await documents(page)).toEqual(["Second", "First"]);
  await openDocument(page, "First");
  await scoreOf(page).toBe("501");
});

test("a link that is opened again, or reloaded, adds no copy", async () => {
  const page = await visit(line("500"));
  await reload(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await scoreOf(tab).toBe("500");
  expect(await documents(tab)).toHaveLength(1);
});

test("a reload just as the address is due to change opens the same document", async () => {
  const page = await visit(line("1"));
  for (const wait of [290, 305, 320, 335]) {
    await page.waitForTimeout(400);
    await field(page, "Score").fill(String(wait));
    await Promise.all([page.waitForTimeout(wait), saved(page)]);
    await page.reload();
    expect(await field(page, "Score").inputValue()).toBe(String(wait));
  }
  expect(await documents(page)).toHaveLength(1);
});

test("a changed example is still an unsaved example, until it is kept", async () => {
  const page = await visit("#/score-finder");
  await field(page, "Score").fill("1400");
  await expect.poll(() => page.url()).toContain("score=1400");
  await reload(page);
  await scoreOf(page).toBe("1400");
  await textOf(page.locator(".example")).toContain("not saved");
  expect(await documents(page)).toEqual([]);

  await button(page, "Keep it").click();
  await page.locator(".example").waitFor({ state: "detached" });
  await scoreOf(page).toBe("1400");
  expect(await documents(page)).toHaveLength(1);
});

test("Start your own is empty, and is saved from its first change", async () => {
  const page = await visit("#/score-finder");
  await button(page, "Start your own").click();
  await scoreOf(page).toBe("");
  await show(page, "Every card");
  expect(await documents(page)).toEqual([]);
  await field(page, "Score").fill("9");
  expect(await documents(page)).toHaveLength(1);
});

test("a double tap deletes nothing, and what is deleted stays away", async () => {
  const page = await twoDocuments();
  await button(page, "Menu").click();
  await button(page, "Delete Second").dblclick();
  await button(page, "Cancel").click();
  await button(page, "Delete Second").click();
  await button(page, "Delete").click();
  await button(page, "Delete Second").waitFor({ state: "detached" });
  await button(page, "Close").click();
  await reload(page);
  await scoreOf(page).toBe("501");

  await openDocument(page, "First");
  await follow(page, line("590"));
  await scoreOf(page).toBe("590");
  await button(page, "Menu").click();
  await button(page, "Delete First").click();
  await button(page, "Delete").click();
  await button(page, "Delete First").waitFor({ state: "detached" });
  await page.goBack();
  await alert(page).toContain("has been deleted");
  expect(Object.keys(await stored(page))).toHaveLength(2);
});

test("a long text is stored once, however many steps hold it", async () => {
  const bounds = " ".repeat(5000);
  const page = await visit(linkTo("score-finder", { round: "portsmouth", score: "1", bounds }));
  for (const score of ["2", "3", "4"]) await field(page, "Score").fill(score);
  for (const text of [JSON.stringify(await stored(page)), String(await backupOf(page))]) {
    expect(text.split(bounds)).toHaveLength(2);
  }
});

test("a backup brings every document to another browser with its history, and overwrites none", async () => {
  const backup = await backupOf(await twoDocuments());
  const page = await visit("#/");
  await restore(page, backup);
  await alert(page).toBe("Restored 2 documents.");
  await openDocument(page, "First");
  await button(page, "Undo").click();
  await scoreOf(page).toBe("500");

  await restore(page, backup);
  await alert(page).toBe("Restored 1 document. The list had 1 already.");
  await restore(page, backup);
  await alert(page).toBe("Restored 0 documents. The list had 2 already.");
  await scoreOf(page).toBe("500");
  expect(await documents(page)).toEqual(["First", "Second", "First (restored)"]);
});

test("one document is saved as a file, which opens wherever it is dropped", async () => {
  const file = await backupOf(await twoDocuments(), "Save First as a file");
  const page = await visit("#/backgammon");
  await dropFile(page, file, "First.games (1).json");
  await scoreOf(page).toBe("501");
  expect(await documents(page)).toEqual(["First"]);
});

test("a backup that is damaged, or is none, is refused whole", async () => {
  const page = await twoDocuments();
  const text = String(await backupOf(page)).replaceAll(/"id":"/g, '"id":"other');
  for (const [file, words] of [
    [text.slice(0, -30), "cut short or damaged"],
    ["Name,Score", "not a backup"],
    [text.replace('"score":"501"', '"score":7'), "cut short or damaged"],
    [text.replace('"version":1', '"version":2'), "later version"],
    [text.replace('"view":"likely"', '"view":"sheet"'), "cut short or damaged"],
  ]) {
    await restore(page, file);
    await alert(page).toContain(words);
  }
  expect(await documents(page)).toEqual(["Second", "First"]);
});

test("a tab takes up another's change, and if both change it, both are kept", async () => {
  const page = await visit(line("500"));
  await renameNewest(page, "Shared");
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("?")[0]);
  await field(tab, "Score").fill("510");
  await saved(tab);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await scoreOf(page).toBe("510");

  await field(page, "Score").fill("520");
  await saved(page);
  await field(tab, "Score").fill("530");
  await alert(tab).toContain("kept as a copy");
  expect(await documents(tab)).toEqual(["Shared (copy)", "Shared"]);
  await reload(tab);
  await scoreOf(tab).toBe("530");
  await openDocument(tab, "Shared");
  await scoreOf(tab).toBe("520");
});

test("a full store is told of on every page, and the work can be saved as a file", async () => {
  const page = await twoDocuments();
  await setFull(page, true);
  await field(page, "Score").fill("555");
  await fromMenu(page, "Curling");
  await alert(page).toContain("“Second” is not saved");
  expect(String(await downloaded(page, "Save as a file"))).toContain('"score":"555"');
  const leaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  expect(await page.evaluate(leaving)).toBe(true);

  await setFull(page, false);
  await openDocument(page, "Second");
  await scoreOf(page).toBe("555");
  await field(page, "Score").fill("556");
  await reload(page);
  await scoreOf(page).toBe("556");
  expect(await page.evaluate(leaving)).toBe(false);
});

test("with storage switched off, work outlives a visit to another page", async () => {
  const page = await visit("#/");
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await follow(page, line("500"));
  await field(page, "Score").fill("501");
  await alert(page).toContain("is not saved");
  await fromMenu(page, "Curling");
  await fromMenu(page, "Score finder");
  await scoreOf(page).toBe("501");
});

test.each([
  [true, "has agreed to keep them"],
  [false, "Safari deletes them after seven days"],
])(
  "the browser is asked to keep documents, and if it says %s the list tells so",
  async (answer, words) => {
    const page = await visit(line("500"));
    await page.evaluate((isGranted) => {
      navigator.storage.persist = async () => {
        window.wasAsked = true;
      };
      navigator.storage.persisted = async () => isGranted;
    }, answer);
    await field(page, "Score").fill("501");
    expect(await page.evaluate("window.wasAsked")).toBe(true);
    await button(page, "Menu").click();
    await textOf(page.getByRole("region", { name: "Your documents" })).toContain(words);
  },
);

test("a copied link opens the same work in another browser, and a long one says how long", async () => {
  const page = await visit(line("500"));
  await field(page, "Score").fill("501");
  await scoreOf(await visit(new URL(await linkOf(page)).hash)).toBe("501");

  const noise = Array.from({ length: 2000 }, (_, at) => Math.sin(at).toFixed(5)).join(" ");
  await follow(page, linkTo("score-finder", { bounds: noise }));
  await scoreOf(page).toBe("");
  await fromMenu(page, "Copy link");
  await textOf(page.getByRole("dialog")).toMatch(/This link has \d,\d{3} characters/);
});
