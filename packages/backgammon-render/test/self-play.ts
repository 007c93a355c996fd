// Varied positions and long matches from seeded random play, for tests and benchmarks.
import { Random } from "@games/internal";
import { applyPlay, legalPlays, parsePosition, pipCounts } from "../src/index";

const DOUBLE_AT_ROLL = 8;

/** Wholly random play would hit so often that games ran twice as long as people's. */
function safestPlay(position, random) {
  const blotsOf = (play) =>
    Object.values(play.position.checkers[position.turn]).filter((count) => count === 1).length;
  const plays = random.shuffle(legalPlays(position));
  return plays.sort((a, b) => blotsOf(a) - blotsOf(b))[0]?.play ?? "";
}

function playGame(random, score, matchLength, mayDouble, choosePlay) {
  const opening = parsePosition("4HPwATDgc/ABMA");
  let position = { ...opening, turn: "top", score, matchLength };
  const cells = [];
  const positions = [];
  for (;;) {
    const { turn } = position;
    if (mayDouble && positions.length === DOUBLE_AT_ROLL) {
      cells.push(" Doubles => 2", " Takes");
      position = { ...position, cube: { value: 2, owner: "bottom" } };
    }
    position = { ...position, dice: [1 + random.below(6), 1 + random.below(6)] };
    const play = choosePlay(position, random);
    positions.push(position);
    cells.push(`${position.dice.join("")}: ${play}`);
    position = applyPlay(position, play);
    if (pipCounts(position)[turn] === 0) {
      return { cells, positions, winner: turn, points: position.cube.value };
    }
  }
}

/** A match as a .mat file, with the position of every roll. */
export function selfPlayMatch(seed, length, choosePlay = safestPlay) {
  const random = new Random(seed);
  const lines = [` ${length} point match`];
  const positions = [];
  let score = { top: 0, bottom: 0 };
  for (let number = 1; Math.max(score.top, score.bottom) < length; number++) {
    const mayDouble = Math.max(score.top, score.bottom) < length - 1;
    const game = playGame(random, score, length, mayDouble, choosePlay);
    lines.push(
      "",
      ` Game ${number}`,
      ` North : ${String(score.top).padEnd(27)}South : ${score.bottom}`,
    );
    for (let row = 0; 2 * row < game.cells.length; row++) {
      const [left, right = ""] = game.cells.slice(2 * row);
      lines.push(`${String(row + 1).padStart(3)}) ${left.padEnd(30)} ${right}`);
    }
    lines.push(`${" ".repeat(game.winner === "top" ? 6 : 36)}Wins ${game.points} points`);
    positions.push(...game.positions);
    score = { ...score, [game.winner]: score[game.winner] + game.points };
  }
  return { text: `${lines.join("\n")}\n`, positions };
}
