import { button, downloaded, field, linkTo, visit } from "./visit";

export const gameLink = (game, fields = {}) =>
  linkTo("carcassonne", { record: JSON.stringify(game.toRecord()), ...fields });

/** A link to a game of the base set for Ann and Bo, with these moves. */
export function movesLink(moves, more = {}, fields = {}) {
  const header = { format: "carcassonne-record", version: 1, players: 2, sets: ["base"] };
  const record = JSON.stringify({ ...header, names: ["Ann", "Bo"], moves, ...more });
  return linkTo("carcassonne", { record, ...fields });
}

/** A browser in which the board does not glide, so that no tap has to wait for it. */
export const still = (device) => ({ ...device, reducedMotion: "reduce" });

export const visitSetup = (device) => visit("#/carcassonne?v=1&view=games", device);

export const savedRecord = async (page) => JSON.parse(await downloaded(page, "Save the record"));

/** Opens a fold of the panel by its title, and finds a field. */
export async function fieldIn(page, fold, label) {
  if (!(await field(page, label).isVisible())) await page.getByText(fold, { exact: true }).click();
  return field(page, label);
}

export async function playTiles(page, count) {
  for (let played = 0; played < count; played++) {
    await button(page, "Next place").click();
    await button(page, "Place the tile").click();
  }
}
