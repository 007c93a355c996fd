// Inputs that an earlier release got wrong, each with its right value.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  aim,
  bestShots,
  type GameResult,
  measureEnd,
  nextThrowIn,
  parseLineScores,
  parseShot,
  parseStones,
  type RecordedGame,
  renderScoreboard,
  type Skill,
  scoreGame,
  simulate,
  startEnd,
  throwStone,
} from "@games/curling";
import { type Agreement, agreement } from "../../../tools/reference-data";

type Check = (file: Buffer) => void;
type Facts = RecordedGame & GameResult & { codes: string[] };

/** The file is one game with these facts. */
const game =
  (expected: Partial<Facts>): Check =>
  (file) => {
    const { games, warnings } = parseLineScores(file);
    assert.equal(games.length, 1);
    const facts: Facts = {
      ...games[0]!,
      ...scoreGame(games[0]!),
      codes: warnings.map(({ code }) => code),
    };
    for (const key of Object.keys(expected) as (keyof Facts)[])
      assert.deepEqual(facts[key], expected[key], key);
  };

function checkPeel(file: Buffer, skill: Skill): void {
  const game = { lead: 0, endsLeft: 1 };
  const [best] = bestShots(parseStones(file).stones, { team: "red", stonesLeft: 11, skill, game });
  assert.ok(
    [0, 1].some((guard) => best!.stones[guard] === null),
    `it calls ${best!.description}`,
  );
}

const CHECKS: Readonly<Record<string, Check>> = {
  "cio-active-blank.json": game({ nextHammer: null, codes: ["trailing-zeros"] }),
  "cio-fr-doubles.json": game({ format: "doubles" }),
  "cio-leader-lost.json": game({ winner: "yellow", codes: ["result-disagrees"] }),
  "cio-tiebreak-draw.json": game({ totals: { red: 4, yellow: 4 }, winner: "yellow" }),
  "cio-tied.json": game({ isOver: true, winner: null, result: "tie" }),
  "club-board.txt"(file) {
    game({ totals: { red: 5, yellow: 2 }, blanks: 2 })(file);
    assert.match(renderScoreboard(parseLineScores(file).games[0]!, { board: "club" }), />Points</);
  },
  "curlingbox.wiki": game({
    names: { red: "Ann Alder", yellow: "Bea Beech" },
    totals: { red: 6, yellow: 3 },
    firstHammer: "red",
  }),
  "dc3-state.json"(file) {
    const position = parseStones(file);
    const next = nextThrowIn(position);
    assert.deepEqual([next.team, next.skill], ["yellow", "machine"]);
    assert.deepEqual(next.game, { lead: -2, endsLeft: 1 });
    assert.equal(bestShots(position.stones, next)[0]?.name, "double");
  },
  "dc3-tick-state.json"(file) {
    const { stones, hammer, thrown, noTick, rules } = parseStones(file);
    const end = startEnd({ stones, hammer: hammer!, thrown, noTick, rules });
    const hit = (x: number, speed: number) =>
      throwStone(end, aim({ x, y: -3 }, { team: "yellow", speed }));
    assert.equal(hit(0, 3.55).violation, "free-guard-zone");
    assert.deepEqual([hit(0.2, 2.37).violation, hit(0.2, 2.37).stones[0]!.x < -0.16], [null, true]);
  },
  "dc3-update.json"(file) {
    game({ totals: { red: 5, yellow: 3 } })(file);
    assert.equal(parseShot(file).speed, Math.hypot(0.13, 2.4));
  },
  "dc4-shot.json": (file) =>
    assert.equal(measureEnd(simulate([], parseShot(file)).stones).ranked[0]!.distance < 0.2, true),
  "dc4-state.json"(file) {
    const { stones, thrown, hammer } = parseStones(file);
    assert.deepEqual(
      [measureEnd(stones).red, stones.filter(Boolean).length, thrown, hammer],
      [1, 2, 2, "yellow"],
    );
  },
  "per-end-simple.csv": game({ totals: { red: 5, yellow: 2 } }),
  "per-end-wide.csv": game({
    names: { red: "ASH", yellow: "BIR" },
    totals: { red: 0, yellow: 2 },
    firstHammer: "yellow",
    isOver: false,
  }),
  "pp-star.txt": game({ powerPlayEnds: [6] }),
  "pp.txt": game({ powerPlayEnds: [6] }),
  "shot-column.csv": (file) =>
    assert.equal(measureEnd(parseStones(file).stones).summary, "Yellow scores 1."),
  "two-guards.json": (file) => {
    checkPeel(file, "machine");
    checkPeel(file, "elite");
  },
  "wiki-paste-alt.txt": game({
    names: { red: "Ashland (Alder)", yellow: "Birchia (Beech)" },
    firstHammer: "red",
  }),
};

export default function run(folder: string): Agreement[] {
  const cases = join(folder, "curling/cases");
  const names = readdirSync(cases).filter((name) => name !== "README.md");
  return [
    agreement("curling inputs that were once misread", names, (name) => {
      assert.ok(CHECKS[name], `${name} has no check`);
      CHECKS[name](readFileSync(join(cases, name)));
    }),
  ];
}
