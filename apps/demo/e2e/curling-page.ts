import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { phone } from "./site";
import { button, field, linkTo, textOf, visit } from "./visit";

export const TOUCH = { ...phone(390, 720), reducedMotion: "reduce" };

export const open = (fields, device?) => visit(linkTo("curling", fields), device);
export const score = (page) => textOf(page.locator(".stage-score"));
export const valueIn = (page, label) => expect.poll(() => field(page, label).inputValue());
export const answer = (page, name) => button(page.getByRole("dialog"), name).click();

export async function paste(page, label, text) {
  await button(page, "Paste").click();
  await field(page, label).fill(text);
  await answer(page, "Open");
}

/** What the page's program prints. */
export async function outputOfCode(page) {
  const input = await page.locator(".library-call code").textContent();
  const env = { ...process.env, FORCE_COLOR: "0" };
  const run = spawnSync(process.execPath, ["--input-type=module"], {
    input,
    env,
    encoding: "utf8",
  });
  return run.stdout + run.stderr;
}
