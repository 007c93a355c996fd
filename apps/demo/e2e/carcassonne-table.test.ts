import { expect, test } from "vitest";
import {
  button,
  choose,
  downloaded,
  field,
  openFile,
  seriousFindings,
  textOf,
  visit,
} from "./visit";

const turn = (page) => page.getByRole("region", { name: "This turn" }).getByRole("status");

test("a table game is opened and played on, with a discard and a recalled abbot", async () => {
  const moves = [{ tile: "Eg", x: 0, y: 1, rotation: 2, spot: "G", figure: "abbot" }];
  const header = { format: "carcassonne-record", version: 1, players: 2, sets: ["base", "abbot"] };
  const page = await visit("#/carcassonne");
  await openFile(page, "Open a record", JSON.stringify({ ...header, draws: "manual", moves }));
  await page.getByRole("heading", { name: "Move 1 of 1" }).waitFor();
  await choose(page, "Play");
  await field(page, "Tile drawn").selectOption("C");
  await button(page, "Draw it").click();
  await textOf(turn(page)).toContain("C fitted nowhere and was discarded");
  expect(await seriousFindings(page)).toEqual([]);
  for (const choice of ["No figure", "Recall the abbot"]) {
    await field(page, "Tile drawn").selectOption("U");
    await button(page, "Draw it").click();
    await button(page, "Next place").click();
    await button(page, choice).click();
    await button(page, "Place the tile").click();
  }
  const record = JSON.parse(await downloaded(page, "Save the record"));
  expect(record.moves.slice(1)).toMatchObject([{ discard: "C" }, { tile: "U" }, { recall: true }]);
  await textOf(page.locator(".events")).toContain("the abbot is recalled");
});

test("a log whose scores differ opens with a warning that names the move", async () => {
  const tile = (player_id, x, y, type, ori) => ({
    type: "playTile",
    args: { player_id, x, y, type, ori },
  });
  const points = { type: "winPoints", args: { player_id: 1, score: 4 } };
  const data = [tile(1, 0, -1, 11, 3), points, tile(2, 1, 0, 16, 4)];
  const page = await visit("#/carcassonne");
  const log = { status: 1, data: { data: [{ packet_id: 1, data }] } };
  await openFile(page, "Open a record", JSON.stringify(log));
  await textOf(page.getByRole("list", { name: "Warnings" })).toMatch(/^Move 1: .* the log has/);
});
