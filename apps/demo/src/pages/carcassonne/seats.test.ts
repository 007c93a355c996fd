import { Game } from "@games/carcassonne";
import { expect, test } from "vitest";
import { marked, namesAfterReseating, unmarked } from "./seats";

test.each([
  ["Robo", "greedy", "Robo (Greedy bot)"],
  ["Expert bot", "person", "Expert bot (Person)"],
  ["Greedy bot", "expert", "Greedy bot (Expert bot)"],
  ["Ann (Person)", "person", "Ann (Person) (Person)"],
  ["Level 3 bot 2", "expert-3", "Level 3 bot 2"],
  ["Ann", "person", "Ann"],
])("%s in the seat %s is saved as %s, and opens as both", (name, seat, saved) => {
  expect(marked(name, seat)).toBe(saved);
  expect(unmarked(saved)).toEqual({ name, seat });
});

test("a bot with the longest name still makes a record that opens", () => {
  const { names } = new Game({ names: [marked("x".repeat(100), "expert"), "Bo"] });
  expect(unmarked(names[0]).seat).toBe("expert");
});

test.each([
  [["You", "Greedy bot"], ["person", "expert"], "Expert bot"],
  [["You", "Greedy bot"], ["person", "person"], "Player 2"],
  [["Expert bot", "You"], ["expert", "expert"], "Expert bot 2"],
  [["You", "Robo"], ["person", "expert"], "Robo"],
])("of %j, once they sit as %j, the second is %s", (names, seats, name) => {
  expect(namesAfterReseating(names, seats, 1)).toEqual([names[0], name]);
});
