// Opening a file, as every page does it.
import { makePdf, placeRows, SCAN } from "@games/documents/testing";
import { expect, test } from "vitest";
import { PHONE } from "./site";
import {
  button,
  documents,
  dropFile,
  field,
  fromMenu,
  openFile,
  reload,
  seriousFindings,
  textOf,
  visit,
  warnings,
} from "./visit";

const SHEET = "#/score-finder?v=1&view=sheet";
const latin1 = (text) => Buffer.from(text, "latin1");
const preview = (page) => textOf(page.locator(".encoding-menu samp"));

async function visitSheet(device) {
  const page = await visit(SHEET, device);
  await button(page, "Open a file").waitFor();
  return page;
}

test("a file that is not Unicode waits for its encoding, with a preview of the line", async () => {
  const page = await visitSheet(PHONE);
  const file = latin1("Name,Round,Score\r\nDvo\xf8\xe1k,Portsmouth,550\r\n");
  await openFile(page, "Open a file", file);
  await button(page, "Cancel").click();
  expect(await documents(page)).toEqual([]);

  await dropFile(page, file);
  await textOf(page.getByRole("alert")).toContain("line 2");
  await preview(page).toBe("Dvoøák,Portsmouth,550");
  await field(page, "Encoding").selectOption("windows-1250");
  await preview(page).toBe("Dvořák,Portsmouth,550");
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, "Open in this encoding").click();
  await textOf(page.locator("main")).toContain("Dvořák");
});

test("a PDF with a scanned page is opened only when that has been told", async () => {
  const page = await visitSheet();
  const rows = [["Portsmouth"], ["Name", "Score"], ["Ann Ash", 561]];
  await openFile(page, "Open a file", makePdf([placeRows(rows, [50, 150]), SCAN]));
  await warnings(page).toContain("Page 2 has no text");
  expect(await page.locator("main").textContent()).not.toContain("Ann Ash");
  await button(page, "Open the rest").click();
  await textOf(page.locator("main")).toContain("Ann Ash");
});

test("a file that is dropped where none is opened is told of, and the page stays", async () => {
  const page = await visit("#/score-finder?v=1&view=handicap");
  await dropFile(page, "Name,Score");
  await textOf(page.getByRole("alert")).toContain("This view opens no files");
});

test("a file of many megabytes is kept through a reload, and is too large for a link", async () => {
  const page = await visit("#/curling");
  await page.evaluate(() => {
    const end = () => JSON.stringify([{ x: Math.random(), y: Math.random(), team: "red" }]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([Array.from({ length: 60_000 }, end).join("\n")], "ends.jsonl"),
    );
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.getByText("End 1 of 60000").waitFor();
  await reload(page);
  await page.getByText("End 1 of 60000").waitFor();
  await fromMenu(page, "Copy link");
  await page.getByText("This is too large for a link").waitFor();
});
