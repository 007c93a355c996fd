// A visitor who does anything at all, in an order that a seed fixes.
import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { PAGES } from "./pages";
import { STILL } from "./site";
import { stored } from "./stored";
import { button, reload, visit } from "./visit";

const ACTIONS_A_PAGE = 60;

const openId = (page) => page.evaluate(() => history.state?.id);
const settled = (page) => page.locator("main[aria-busy=false]").waitFor();

/** All that is stored of each document, but for the view and the time at which it was last seen. */
async function contents(page) {
  const documents = {};
  for (const [key, value] of Object.entries(await stored(page))) {
    const [part, id] = key.split(" ");
    documents[id] ??= {};
    documents[id][key] = part === "summary" ? value.name : value;
  }
  return documents;
}

function actionsOn(page, path, random) {
  const pick = (list) => list[random.below(list.length)];
  // A bot's reply may take away the control that was picked.
  const tryOne = async (locator, act) => {
    const all = await locator.filter({ visible: true }).all();
    if (all.length > 0) await act(pick(all)).catch(() => {});
  };
  const click = (one) => one.click({ timeout: 1000 });
  const inMenu = async (locator) => {
    await button(page, "Menu").click();
    await page.getByRole("region", { name: "Your documents" }).waitFor();
    await tryOne(locator, click);
  };
  return {
    press: () =>
      tryOne(
        page
          .locator("main button:not([aria-disabled=true])")
          .filter({ hasNotText: /Print|Open|Add files/ }),
        click,
      ),
    act: () =>
      tryOne(
        page
          .locator(".stage-actions button:not([aria-disabled=true])")
          .filter({ hasNotText: /Print|Open|Add files/ }),
        click,
      ),
    tap: () => page.mouse.click(200 + random.below(450), 200 + random.below(500)),
    type: () =>
      tryOne(page.locator("main input[type=text]"), (one) =>
        one.fill(String(random.below(9)), { timeout: 1000 }),
      ),
    undo: () => button(page.getByRole("banner"), "Undo").dispatchEvent("click"),
    redo: () => button(page.getByRole("banner"), "Redo").dispatchEvent("click"),
    link: () => page.goto(page.url().split("#")[0] + pick(PAGES[path].OLD_LINKS)[0]),
    view: () => tryOne(page.locator(".bar .tabs input"), click),
    resume: () => inMenu(page.locator(".documents .name")),
    fresh: () => inMenu(page.getByRole("dialog").getByRole("button", { name: /^New / })),
    back: async () => (await page.evaluate(() => navigation.canGoBack)) && page.goBack(),
    reload: () => reload(page),
  };
}

test.each(Object.keys(PAGES))(
  "on %s, no action changes a document but the open one",
  async (path) => {
    const random = new Random(testSeed(28));
    const page = await visit(PAGES[path].OLD_LINKS[0][0], STILL);
    const actions = actionsOn(page, path, random);
    const names = [...Object.keys(actions), "act", "act", "type", "undo", "link"];
    const walked = [];
    let changes = 0;
    for (let turn = 0; turn < ACTIONS_A_PAGE; turn++) {
      const [left, before] = [await openId(page), await contents(page)];
      const name = names[random.below(names.length)];
      walked.push(name);
      await actions[name]();
      while (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
      await settled(page);
      const [reached, after] = [await openId(page), await contents(page)];

      const others = (all) =>
        Object.entries(all).filter(([id]) => id in before && id !== left && id !== reached);
      expect(others(after), walked.join(" ")).toEqual(others(before));
      const steps = (all, id) => all[id][`body ${id}`].history.past;
      if (reached !== left) {
        // A bot may have replied in either, but neither has gained or lost a step.
        for (const id of [left, reached].filter((one) => one in before)) {
          expect(steps(after, id), walked.join(" ")).toEqual(steps(before, id));
        }
      }
      if (["undo", "redo", "type"].includes(name) || (name === "reload" && left in before)) {
        expect(reached, walked.join(" ")).toBe(left);
      }
      if (reached in before && steps(after, reached).length !== steps(before, reached).length)
        changes++;
    }
    expect(Object.keys(await contents(page)).length).toBeGreaterThan(1);
    expect(changes).toBeGreaterThan(0);
  },
);
