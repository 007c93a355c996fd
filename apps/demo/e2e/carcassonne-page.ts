import { button, linkTo } from "./visit";

export const gameLink = (game, fields = {}) =>
  linkTo("carcassonne", { record: JSON.stringify(game.toRecord()), ...fields });

export const turn = (page) => page.getByRole("region", { name: "This turn" }).getByRole("status");

/** The summary of each saved game. */
export const saved = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem("games:carcassonne:saved")).map(({ summary }) => summary),
  );

export async function playTiles(page, count) {
  for (let played = 0; played < count; played++) {
    await button(page, "Next place").click();
    await button(page, "Place the tile").click();
  }
}
