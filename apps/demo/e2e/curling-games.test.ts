// Keep a game, and Play.
import { makeWorkbook, sheetXml } from "@games/documents/testing";
import { expect, test } from "vitest";
import { answer, open, outputOfCode, paste, score, TOUCH, valueIn } from "./curling-page";
import { FINISHED_GAME } from "./pages/curling";
import { STILL } from "./site";
import {
  button,
  documents,
  dropFile,
  field,
  isOff,
  news,
  newTab,
  problemOf,
  textOf,
  unfold,
  visit,
} from "./visit";

const keep = (fields, device?) => open({ view: "game", ...fields }, device);

test("a game is kept by touch, a double tap records one end, and it ends in a rematch", async () => {
  const page = await keep({ redName: "Ash", scheduledEnds: "3" }, TOUCH);
  await button(page, "Ash scores 2").dblclick();
  await news(page).toMatch(/^End 2\. Yellow has the hammer/);
  await button(page, "Yellow scores 6 or more").tap();
  await answer(page, "Yellow scores 7");
  await button(page, "Correct end 1").tap();
  await button(page, "Ash scores 1").tap();
  // Rematch comes where Blank was.
  await button(page, "Blank").dblclick();
  await valueIn(page, "Ends").toBe("1-0 0-7 0-0");
  await news(page).toBe("The game is over. Yellow beat Ash 7–1.");
  expect(await outputOfCode(page)).toContain("{ red: 1, yellow: 7 }");
  await button(page, "Rematch").press("Enter");
  await score(page).toBe("Ash 0, Yellow 0Names and hammer");
  await button(page, "Names and hammer").tap();
  await field(page, "First hammer").waitFor();
  expect(await documents(page)).toContain("Ash 1, Yellow 7 after 3 ends");
});

test("an end before an extra end can be corrected, once the page has said what that costs", async () => {
  const page = await keep({ scheduledEnds: "2", ends: "1-0 0-1 2-0" });
  await button(page, "Correct end 1").click();
  await button(page, "Red scores 3").click();
  await textOf(page.getByRole("dialog")).toContain("not level after end 2");
  await valueIn(page, "Ends").toBe("1-0 0-1 2-0");
  await answer(page, "Change and remove");
  await valueIn(page, "Ends").toBe("3-0 0-1");
});

test("a concession and a forfeit are out of the first view, and ask first", async () => {
  const page = await keep({ ends: "5-0 5-0 5-0" });
  await news(page).toContain("wins >99%");
  expect(await page.getByRole("button", { name: /concede|forfeit/i }).count()).toBe(0);
  await unfold(page);
  await button(page, "Red forfeits").dblclick();
  await answer(page, "Cancel");
  await news(page).toContain("End 4.");
  await button(page, "Yellow concedes").click();
  await answer(page, "Concede");
  await news(page).toContain("Red beat Yellow 15–0 after 3 ends");
  expect(await button(page, "Red scores 1").count()).toBe(0);
  await field(page, "Ends").fill("2-0 X 1-0");
  expect(await problemOf(page, "Ends")).toContain("only X can follow X");
  await isOff(page, "Download SVG").toBe(true);
});

test("a tie is offered only at a level score, and a stored one that is not level is questioned", async () => {
  const page = await keep({ ends: "3-0 0-1", result: "tie" });
  await news(page).toContain("given as a tie, but Red leads Yellow 3–1");
  await field(page, "Official result").selectOption("");
  await textOf(field(page, "Official result")).not.toContain("A tie");
});

test("a field's junk is refused by the field's label", async () => {
  const page = await keep({ format: "doubles", ends: "1-0" });
  await unfold(page);
  for (const [label, junk, message, good] of [
    ["Scheduled ends", "0", /^Scheduled ends is 0/, "8"],
    ["Power play ends", "999", /^A value in Power play ends is 999/, ""],
    ["Ends", "7-0", /^End 1 has 7 points; the most in doubles is 6/, "1-0"],
  ]) {
    await field(page, label).fill(junk);
    expect(await problemOf(page, label)).toMatch(message);
    await field(page, label).fill(good);
  }
});

test("a pasted line score is another game, and its text cannot take away the ends scored since", async () => {
  const page = await keep({ redName: "Oak", ends: "2-0" });
  const table = "Team;1;2;3;4;5;6;7;8;Final\nAsh Lake*;0;2;0;;;;;;2\nBirch 2;0;0;1;;;;;;1";
  await paste(page, "Line score", table);
  await score(page).toBe("Ash Lake 2, Birch 2 1");
  await textOf(page.getByRole("row", { name: "Hammer efficiency" })).toContain("1 of 1");
  await button(page, "Birch 2 scores 3").click();
  await button(page, "Paste").click();
  await valueIn(page, "Line score").toBe(table);
  await field(page, "Line score").press("Space");
  await field(page, "Line score").fill("Ash * 1 1\nBirch 1 0");
  await answer(page, "Open");
  expect(await problemOf(page, "Line score")).toMatch(/both/);
  await answer(page, "Close");
  await score(page).toBe("Ash Lake 2, Birch 2 4");
  expect(await documents(page)).toEqual([
    "Ash Lake 2, Birch 2 4 after 4 ends",
    "Oak 2, Yellow 0 after 1 end",
  ]);
});

test("each game of a workbook opens with its own names", async () => {
  const page = await keep({});
  const rows = [
    ["Team", 1, 2, "Total"],
    ["Oak *", 2, 0, 2],
    ["Elm", 0, 1, 1],
    ["Fir *", 0, 3, 3],
    ["Yew", 1, 0, 1],
  ];
  await dropFile(page, makeWorkbook({ Sheet1: sheetXml(rows) }));
  await score(page).toContain("Oak 2, Elm 1");
  await button(page, "Game 1 of 2").click();
  await page.getByRole("button", { name: "Fir 3, Yew 1" }).click();
  await score(page).toBe("Fir 3, Yew 1Game 2 of 2");
});

test("an end of doubles is played against the computer, and is there in a new tab", async () => {
  const rules = { format: "doubles", scheduledEnds: "2", yellowSkill: "machine" };
  const page = await open({ view: "play", ...rules, target: "0,0" }, STILL);
  await page.getByText(/^The computer called: (In|Out)-turn, .* weight .*, broom /).waitFor();
  await button(page, "Advice").click();
  await news(page).toMatch(/^Best: .*% to win/);
  for (const left of [4, 3, 2, 1, 0]) {
    await button(page, "Throw").click();
    const stones = `${left} stone${left === 1 ? "" : "s"} left`;
    await page.getByRole("img", { name: `You: ${stones}` }).waitFor();
  }
  await news(page).toMatch(/scores|blank/i);
  const scoreboard = (tab) => tab.getByRole("region", { name: "Scoreboard" });
  const line = await scoreboard(page).textContent();
  const tab = await newTab(page);
  await textOf(scoreboard(tab)).toBe(line);
  await button(tab, "Next end").click();
  await score(tab).toContain("End 2 of 2");
});

test("a finished game offers its review and a rematch, and stays as it was", async () => {
  const page = await visit(FINISHED_GAME, TOUCH);
  await news(page).toContain("You beat the computer 2–0");
  await button(page, "Review the game").tap();
  await score(page).toMatch(/^You beat Computer 2–0/);
  await page.goBack();
  await button(page, "Rematch").press("Enter");
  await news(page).toContain("Your throw");
  await valueIn(page, "You throw as").toBe("club");
  await valueIn(page, "First hammer").toBe("yellow");
  expect(await documents(page)).toContain("You 2, Computer 0 after 10 stones");
});

test("the rules can still be chosen after the computer has thrown first", async () => {
  const page = await open({ view: "play", target: "0,0" }, STILL);
  await page.getByRole("img", { name: "Computer: 7 stones left" }).waitFor();
  await field(page, "First hammer").selectOption("yellow");
  await page.getByRole("img", { name: "Computer: 8 stones left" }).waitFor();
  await news(page).toContain("Your throw");
});

test("a log of Digital Curling is not taken for many games, but one state of it opens", async () => {
  const stones = { team0: Array(8).fill(null), team1: Array(8).fill(null) };
  const state = {
    end: 0,
    shot: 0,
    hammer: "team1",
    stones,
    scores: { team0: [null], team1: [null] },
  };
  const lines = [{ cmd: "dc" }, { cmd: "update", state }, { cmd: "update", state }];
  const page = await open({ view: "game" });
  await dropFile(page, lines.map((log) => JSON.stringify({ log })).join("\n"));
  await page
    .getByRole("dialog")
    .getByText("this has no line score, and is a shot log; open it under Review")
    .waitFor();
  await answer(page, "Close");
  const later = { ...state, end: 1, scores: { team0: [2, null], team1: [0, null] } };
  await dropFile(page, JSON.stringify({ cmd: "update", state: later }));
  await score(page).toBe("Red 2, Yellow 0");
});
