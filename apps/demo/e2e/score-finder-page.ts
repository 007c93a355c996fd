import { field, textOf } from "./visit";

export const headline = (page) => textOf(page.locator(".answer .headline"));
export const answer = (page) => textOf(page.locator(".answer"));
export const count = (page) => textOf(page.locator(".count"));
export const round = (page) => textOf(field(page, "Round").first());

/** Takes the first round that a search finds, in the topmost dialog or else on the page. */
export async function pickRound(page, search) {
  await field(page, "Round").last().click();
  await field(page, "Search").fill(search);
  await field(page, "Search").press("Enter");
  await field(page, "Search").waitFor({ state: "detached" });
}

export async function cellsOfRow(page, header) {
  const row = page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: header, exact: true }) });
  await row.waitFor();
  return (await row.getByRole("cell").allTextContents()).join();
}
