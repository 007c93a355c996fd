import { expect, test } from "vitest";
import { OPENING } from "../../test/positions";
import { listChoices, makeCards } from "../index";

// The fields are the cube's power and owner, the turn, and the dice or D for an offered double.
test.each([
  ["0:0:1:00", [0.4, 0.3], "No double"],
  ["0:0:1:00", [0.6, 0.8], "Double, take"],
  ["1:1:1:00", [0.9, 1.3], "Double, pass"],
  ["1:1:1:00", [1.2, 1.9], "Too good to double"],
  ["0:0:1:00", [1.171, 0.6], "Too good to double"],
  ["0:0:1:D", [0.6, 0.8], "Take"],
  ["0:0:1:D", [0.9, 1.3], "Pass"],
])("with %s and equities of %j, the one right choice is %s", (state, equities, right) => {
  const [noDouble, doubleTake] = equities;
  const [card] = makeCards([
    {
      position: `XGID=-b----E-C---eE---c-e----B-:${state}:0:0:0:0:10`,
      analysis: { cube: { noDouble, doubleTake, doublePass: 1 } },
    },
  ]);
  expect(listChoices(card).filter(({ isRight }) => isRight)).toEqual([
    { text: right, isRight: true },
  ]);
});

test.each([
  ["00", [-0.2, -0.7], "No double, beaver", 6],
  ["00", [-0.1, -0.02], "Double, beaver", 6],
  ["00", [0.4, 0.3], "No double, take", 6],
  ["D", [-0.2, -0.7], "Beaver", 3],
  ["D", [0.6, 0.8], "Take", 3],
])("with beavers, %s and equities of %j is %s, of %d choices", (dice, equities, right, count) => {
  const [noDouble, doubleTake] = equities;
  const position = `XGID=-b----E-C---eE---c-e----B-:0:0:1:${dice}:0:0:3:0:10`;
  const cube = { noDouble, doubleTake, doublePass: 1 };
  const choices = listChoices(makeCards([{ position, analysis: { cube } }])[0]);
  expect(choices.filter(({ isRight }) => isRight).map(({ text }) => text)).toEqual([right]);
  expect(choices).toHaveLength(count);
});

test("the choices of a roll are its best five plays and the one made, and a small loss is right", () => {
  const written = ["8/5 6/5", "24/23 13/10", "13/9", "24/21 24/23", "13/10 6/5", "8/4", "24/20"];
  const losses = [0, 0.019, 0.02, 0.1, 0.2, 0.3, 0.4];
  const plays = written.map((play, rank) => ({
    play,
    equity: -losses[rank],
    loss: losses[rank],
    played: play === "24/20",
  }));
  const [card] = makeCards([{ position: OPENING, analysis: { plays } }]);
  expect(listChoices(card).map(({ text, isRight }) => [text, isRight])).toEqual([
    ["8/5 6/5", true],
    ["13/9", false],
    ["13/10 6/5", false],
    ["24/20", false],
    ["24/21 24/23", false],
    ["24/23 13/10", true],
  ]);
});

test("a card without an analysis has no choices", () => {
  expect(listChoices(makeCards([{ position: OPENING, play: "8/5 6/5" }])[0])).toEqual([]);
});
