import { expect, test } from "vitest";
import { movesLink, savedRecord, still } from "./carcassonne-page";
import { phone, STILL } from "./site";
import { button, choose, documents, field, news, newTab, show, visit } from "./visit";

const tile = (page, kind) => page.getByRole("button", { name: `Draw ${kind}:` });

test("a table game is one document from its setup to its review, and no double tap slips", async () => {
  const page = await visit("#/carcassonne", still(phone(375, 553)));
  await button(page, "Start your own").tap();
  await choose(page, "Score a table game");
  await field(page, "Name 1").fill("Ann");
  await button(page, "Start").dblclick();
  await button(page, "1 side with a city").tap();
  expect(await tile(page, "U").count()).toBe(0);
  await tile(page, "E").dblclick();
  await news(page).toContain("Tap one");
  await button(page, "Place at (0, 1)").tap();
  await button(page, "Spot C2").tap();
  await button(page, "Place the tile").dblclick({ delay: 40 });
  await news(page).toMatch(/Ann \+4: completed city of 2 tiles, 2 each. Which tile was drawn/);
  await tile(page, "U").waitFor();

  await show(page, "Review");
  await button(page, "Details").tap();
  await button(page, "Back to the game").tap();
  await button(page, "Details").tap();
  await button(page, "End the game here").dblclick();
  await button(page, "End it").tap();
  await news(page).toContain("Ann won 4 to 0");
  await button(page, "Undo").tap();
  await news(page).toContain("Which tile was drawn?");
  expect(await documents(page)).toEqual(["Ann: 4, Player 2: 0; 70 tiles left; at a table"]);
  await news(await newTab(page)).toContain("Ann +4");
});

test("a double tap on a tile that fits nowhere discards one", async () => {
  // This closed city leaves no place for a tile that is all city, as both cathedrals are.
  const moves = [{ tile: "E", x: 0, y: 1, rotation: 2 }];
  const more = { sets: ["base", "inns-cathedrals"], draws: "manual" };
  const page = await visit(movesLink(moves, more), STILL);
  await page.getByRole("button", { name: /^Draw .*cathedral/ }).dblclick();
  await news(page).toMatch(/1 tile fitted nowhere.*Which tile was drawn/);
});

test("an abbot is recalled from the bar", async () => {
  const moves = [
    { tile: "Eg", x: 0, y: 1, rotation: 2, spot: "G", figure: "abbot" },
    { tile: "U", x: 1, y: 0, rotation: 0 },
  ];
  const page = await visit(movesLink(moves, { sets: ["base", "abbot"], draws: "manual" }), STILL);
  await tile(page, "U").click();
  await button(page, "Next place").click();
  await button(page, "Recall the abbot").click();
  await button(page, "Place the tile").click();
  await news(page).toContain("the abbot is recalled");
  expect((await savedRecord(page)).moves[2]).toMatchObject({ tile: "U", recall: true });
});
