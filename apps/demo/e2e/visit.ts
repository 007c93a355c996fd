import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { DESKTOP, startSite } from "./site";

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

/** Opens an address in a new profile. The test fails on a console error or an outside request. */
export async function visit(hash, device = DESKTOP) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await site.browser.newContext({
    serviceWorkers: "block",
    ...device,
    permissions,
  });
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().startsWith(site.url) && !/^(blob|data):/.test(request.url())) {
      faults.push(`outside request: ${request.url()}`);
    }
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(site.url + hash);
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** A locator's text, to be matched as soon as it settles. */
export const textOf = (locator) => expect.poll(() => locator.textContent());

export const entryOf = (page, label) => expect.poll(() => field(page, label).inputValue());
export const isOff = (page, name) => expect.poll(() => button(page, name).first().isDisabled());
export const news = (page) => textOf(page.locator(".stage-line"));
export const warnings = (page) => textOf(page.getByRole("list", { name: "Warnings" }).first());
export const linkTo = (path, fields) => `#/${path}?${new URLSearchParams({ v: "1", ...fields })}`;

/** Opens a view from the bar, which has tabs or a menu by its width. */
export async function show(page, label) {
  const bar = page.getByRole("banner");
  if (page.viewportSize().width < 1024) await field(bar, "View").selectOption({ label });
  else await bar.getByRole("radio", { name: label, exact: true }).click();
  await textOf(bar.locator("option:checked, :checked + span")).toBe(label);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  await page.locator("main:not([aria-busy=true])").waitFor();
}

/** Presses a button or a link of the menu. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  const menu = page.getByRole("dialog");
  await button(menu, name)
    .or(menu.getByRole("link", { name, exact: true }))
    .click();
  await page.locator("main:not([aria-busy=true])").waitFor();
}

export async function linkOf(page) {
  await button(page, "Menu").click();
  const link = await copied(page, "Copy link");
  await button(page, "Close").click();
  return link;
}

/** The names in the list of documents, the newest first. */
export async function documents(page) {
  await saved(page);
  await button(page, "Menu").click();
  await page.getByRole("region", { name: "Your documents" }).waitFor();
  const names = await page.locator(".documents .name").allTextContents();
  await button(page, "Close").click();
  return names;
}

export async function openDocument(page, name) {
  await button(page, "Menu").click();
  await page.locator(".documents .name").getByText(name, { exact: true }).first().click();
  await page.locator("main:not([aria-busy=true])").waitFor();
}

export const saved = (page) => page.locator(".bar[aria-busy=false]").waitFor();

export async function reload(page) {
  await saved(page);
  await page.reload();
  await page.getByRole("heading", { level: 1 }).waitFor();
}

/** Opens every fold of the panel, such as More. */
export const unfold = (page) =>
  page
    .locator("details")
    .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));

/** The SVG pages that a button gives the printer. */
export async function printed(page, name) {
  await page.evaluate(() => {
    window.print = () => {};
  });
  await button(page, name).click();
  await page.locator(".printed").waitFor({ state: "attached" });
  return page.locator(".printed > svg").evaluateAll((all) => all.map((svg) => svg.outerHTML));
}

export async function copied(page, name) {
  await button(page, name).click();
  await button(page, "Copied").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, name).waitFor();
  return text;
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

export async function openFile(page, name, content, fileName = "file.txt") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles({
    name: fileName,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
}

export async function dropFile(page, content, name = "dropped") {
  await page.evaluate(
    ([bytes, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
      const options = { dataTransfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new DragEvent("drop", options));
    },
    [[...Buffer.from(content)], name],
  );
}

/** The page's bare address in another tab of the same browser, after this one is closed. */
export async function newTab(page) {
  const [address] = page.url().split("?");
  await saved(page);
  await page.goto("about:blank");
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** The message that is tied to a field. */
export async function problemOf(page, label) {
  await expect.poll(() => field(page, label).getAttribute("aria-invalid")).toBe("true");
  const id = await field(page, label).getAttribute("aria-describedby");
  return page.locator(`[id="${id}"]`).textContent();
}

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}
