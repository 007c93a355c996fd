import { formatRecord, Game } from "@games/carcassonne";
import { afterEach, expect, test, vi } from "vitest";
import { newsOf } from "./news";
import { openGame } from "./open-game";
import { savedFrom, saveGame } from "./saved-games";
import { standing } from "./wording";

afterEach(() => vi.unstubAllGlobals());

test("a game that its leader gave up opens with the other as the winner", () => {
  const played = new Game({ names: ["Ann Ash", "Bob Birch"] }).view({ tile: "E" });
  played.play({ x: 0, y: 1, rotation: 2, spot: "C2" });
  played.resign(0);
  const { game } = openGame(formatRecord(played.toRecord()));
  expect(standing(game)).toBe("Ann Ash (resigned) 4, Bob Birch 0; finished");
  expect(newsOf(game, ["person", "person"]).text).toContain("Bob Birch wins, as Ann Ash resigned.");
});

test("a saved game goes on from a position only if the same players had left", () => {
  const items = new Map();
  const localStorage = { getItem: items.get.bind(items), setItem: items.set.bind(items) };
  vi.stubGlobal("window", { localStorage });
  const after = (leaver, turns) => {
    const game = new Game({ players: 3, seed: 1 });
    if (leaver !== undefined) game.resign(leaver);
    for (let turn = 0; turn < turns; turn++) game.play(game.legalMoves()[0]);
    return game.toRecord();
  };
  saveGame({ record: JSON.stringify(after(1, 2)), seats: "" }, "");
  const from = [after(undefined, 0), after(1, 0), after(1, 1), after(2, 0), after(undefined, 1)];
  expect(from.map((record) => savedFrom(record).length)).toEqual([1, 1, 1, 0, 0]);
});
