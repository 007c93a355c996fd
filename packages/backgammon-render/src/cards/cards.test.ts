import { readRows } from "@games/internal/table";
import { expect, test } from "vitest";
import { XG_PLAY } from "../../test/analyzed";
import { errorOf, OPENING, OPENING_BOARD } from "../../test/positions";
import { arrowsOf, shapesOf } from "../../test/read-svg";
import { xgFile } from "../../test/write-xg";
import { RTF, sampleRecords } from "../../test/xg-sample";
import {
  formatDeck,
  makeCards,
  parseAnalysis,
  parseMatch,
  parsePositions,
  renderCard,
} from "../index";

const match = parseMatch(xgFile(sampleRecords(), { comments: [RTF] }));
const told = (cards) => cards.map(({ question, answer }) => `${question} ${answer}`);

test("each kind of error asks its own question, and blunders are the default", () => {
  expect(told(makeCards([match], { minError: 0.02 }))).toEqual([
    "How do you play 6-3? Best: 24/18 13/10",
    "Cube action? Best: double, take",
    "Cube action? Best: no double, take",
    "Take or pass? Best: take",
  ]);
  expect(makeCards([match])).toHaveLength(3);
});

test("a missed double is asked before the roll, and says what happened", () => {
  expect(makeCards([match])[0]).toMatchObject({
    position: { dice: null },
    analysis: { plays: [] },
    comment: "山田 did not double and lost 0.100 (Club night, 2024-10-24, game 1, move 2).",
  });
});

test("a player is found in each match, and a match without that player gives nothing", () => {
  const swapped = { ...match, players: { top: "Cy", bottom: "Åsa" } };
  const strangers = { ...match, players: { top: "Cy", bottom: "Di" } };
  expect(told(makeCards([match, strangers], { player: "Åsa" }))).toEqual([
    "Cube action? Best: no double, take",
  ]);
  expect(makeCards([match, swapped], { player: "Åsa" })).toHaveLength(3);
  expect(errorOf(() => makeCards([match], { player: "Cy" })).code).toBe("unknown-player");
});

test("a position that recurs, from either seat and with the dice either way, gives one card", () => {
  const ids = ["0:0:1:31:2:1:0:7:10", "0:0:-1:13:1:2:0:7:8", "0:0:1:31:1:2:0:7:10"];
  const cards = makeCards(
    ids.map((fields, at) => ({
      position: `${OPENING_BOARD}:${fields}`,
      answer: at === 1 ? "Point" : "",
    })),
  );
  expect(cards.map(({ times, answer }) => [times, answer])).toEqual([
    [2, "Point"],
    [1, ""],
  ]);
});

test("a table's rows give the question, the arrows and the answer", () => {
  const [card] = makeCards(
    parsePositions(`id,caption,play,answer\n${OPENING},First,8/5 6/5,"Point, then run"`),
  );
  expect(card).toMatchObject({
    question: "First",
    play: "8/5 6/5",
    answer: "Best: 8/5 6/5",
    comment: "Point, then run",
  });
});

test("the front gives nothing away, even to a screen reader, and the back has it all", () => {
  const { front, back } = renderCard(makeCards([match], { minError: 0.02 })[0], { play: "13/4" });
  expect(front).not.toMatch(/Best|24\/1|13\/|equity|Très|Arrow/i);
  expect(back).toMatch(/Arrows show 24\/18 13\/10.*24\/15 \(played\).*Très bien/);
  expect([arrowsOf(front).length, arrowsOf(back).length]).toEqual([0, 2]);
});

test("the best play of a paste is not marked as played", () => {
  expect(renderCard(makeCards([parseAnalysis(XG_PLAY)])[0]).back).not.toContain("played");
});

test("whoever decides sits near", () => {
  const nearName = (card) =>
    shapesOf(renderCard(card).front).find(({ x, y }) => x === 44 && y > 350).text;
  expect(makeCards([match]).map(nearName)).toEqual(["山田 on roll", "Åsa on roll", "山田"]);
});

test("a deck has a row for each card, whose guid stays when its look and its words change", () => {
  const rowsOf = (deck) => readRows(deck.replace(/^#.*\n/gm, "")).map(({ cells }) => cells);
  const deck = formatDeck(
    makeCards([{ position: OPENING, caption: 'A\t"b"\n<i>', answer: "=1" }]),
    { deck: "Mine\n#html:false" },
  );
  expect(deck.split("\n").slice(0, -2)).toEqual([
    "#separator:Tab",
    "#html:true",
    "#notetype:Basic",
    "#deck:Mine #html:false",
    "#guid column:1",
    "#deck column:4",
    "#tags:backgammon",
  ]);
  const [[guid, front, back, subdeck]] = rowsOf(deck);
  expect([guid, subdeck]).toEqual([
    "backgammon:4HPwATDgc/ABMA:cIkFAAAAAAAE",
    "Mine #html:false::Plays",
  ]);
  expect([shapesOf(front).at(-1).text, shapesOf(back).at(-1).text]).toEqual(['A "b" <i>', "=1"]);
  expect(rowsOf(formatDeck(makeCards([{ position: OPENING }]), { theme: "dark" }))[0][0]).toBe(
    guid,
  );
});

test("nothing in a user's words is markup to Anki", () => {
  const caption = "[sound:x.mp3] \\(x\\) {{c1::y}}";
  const deck = formatDeck(makeCards([{ position: OPENING, caption, answer: "[latex]" }]));
  expect(deck).toContain(">&#91;sound:x.mp3] &#92;(x&#92;) &#123;&#123;c1::y}}<");
  expect(deck).not.toMatch(/[[\\{]/);
});

test("a card asks about a beaver where one is allowed, and about an offer to resign", () => {
  const cube = { noDouble: -0.2, doubleTake: -0.7, doublePass: 1 };
  const at = (fields) => ({ position: `${OPENING_BOARD}:0:0:1:${fields}:10`, analysis: { cube } });
  const resignation = { player: "top", level: 1, playOn: -1.3, resign: -1 };
  const problems = [
    at("00:0:0:2:0"),
    at("D:0:0:2:0"),
    at("D:0:0:0:7"),
    { position: OPENING, analysis: { resignation } },
  ];
  expect(told(makeCards(problems))).toEqual([
    "Cube action? Best: no double, beaver",
    "Take, pass or beaver? Best: beaver",
    "Take or pass? Best: take",
    "Accept or reject the resignation? Best: reject",
  ]);
});

test("a wrong raccoon is asked as an answer to the beaver", () => {
  const money = parseMatch(`0 point match
Game 1
Ann : 0                     Bob : 0
1) 31: 8/5 6/5              Doubles => 2
2) Beavers => 4             Raccoons => 8`);
  const [game] = money.games;
  const cube = { noDouble: -0.2, doubleTake: -0.7, doublePass: 1 };
  const analysis = { plays: [], cube, error: 1.4, cubeError: null };
  const actions = game.actions.with(3, { ...game.actions[3], analysis });
  expect(makeCards([{ ...money, games: [{ ...game, actions }] }])).toMatchObject([
    {
      question: "Take, pass or raccoon?",
      answer: "Best: take",
      comment: "Bob raccooned and lost 1.400 (game 1, move 4).",
    },
  ]);
});
