// A user's program, which `pnpm check:installed` compiles against the packed packages under the
// strictest settings, and then runs.
import assert from "node:assert/strict";
import * as backgammon from "@games/backgammon-render";
import type * as element from "@games/backgammon-render/element";
import type * as engine from "@games/backgammon-render/engine";
import type * as markdown from "@games/backgammon-render/markdown";
import * as carcassonne from "@games/carcassonne";
import { run } from "@games/cli";
import * as curling from "@games/curling";
import * as scoreFinder from "@games/score-finder";

/** What a library makes, and a program only hands back. */
type Result =
  carcassonne.Game | carcassonne.CarcassonneMap | carcassonne.CarcassonneTile | curling.RecordedEnd;

/** The optional keys that refuse `undefined`, in a shape and in the shapes that it holds. */
type Refusing<Shape, Depth extends unknown[] = []> = Depth["length"] extends 4
  ? never
  : Shape extends string | ArrayBufferView | Result | ((...args: never) => unknown)
    ? never
    : Shape extends readonly (infer Item)[]
      ? Refusing<Item, [...Depth, 0]>
      : Shape extends object
        ? {
            [Key in keyof Shape]-?: RefusingKey<Shape, Key> | Refusing<Shape[Key], [...Depth, 0]>;
          }[keyof Shape]
        : never;

type RefusingKey<Shape, Key extends keyof Shape> = string extends Key
  ? never
  : number extends Key
    ? never
    : Record<never, never> extends Pick<Shape, Key>
      ? Record<Key, undefined> extends Pick<Shape, Key>
        ? never
        : Key
      : never;

type Arguments<Export> = Export extends (...args: infer Given) => unknown
  ? Given[number]
  : Export extends new (
        ...args: infer Given
      ) => infer Instance
    ? Given[number] | Arguments<Instance[keyof Instance]>
    : never;

type RefusingIn<Library> = Refusing<Arguments<Library[keyof Library]>>;
type None<Keys extends never> = Keys;

/** A program may pass on a setting that it may lack, so every optional input takes `undefined`. */
export type OptionalInputsTakeUndefined = [
  None<RefusingIn<typeof backgammon>>,
  None<RefusingIn<typeof element>>,
  None<RefusingIn<typeof engine>>,
  None<RefusingIn<typeof markdown>>,
  None<RefusingIn<typeof carcassonne>>,
  None<RefusingIn<typeof curling>>,
  None<RefusingIn<typeof scoreFinder>>,
];

const width: number | undefined = process.env.WIDTH ? Number(process.env.WIDTH) : undefined;
const isPicture = (svg: string) => assert.match(svg, /^<svg .*<\/svg>$/s);

const { stones } = curling.parseStones("x_cm,y_cm,team\n10,20,red\n90,0,yellow");
assert.deepEqual(
  curling.score([
    [20, 10, "R"],
    [42, 37, "Y"],
  ]),
  [1, 0],
);
isPicture(curling.renderHouse(stones, { width }));

const position: backgammon.Position = backgammon.parsePosition("4HPwATDgc/ABMA:cIkFAAAAAAAE");
assert.deepEqual(backgammon.pipCounts(position), { top: 167, bottom: 167 });
isPicture(backgammon.renderPosition(position, { width, play: "8/5 6/5" }));

const firstMove: carcassonne.Bot = { name: "first", chooseMove: (view) => view.legalMoves()[0]! };
const game = new carcassonne.Game({ seed: 1 });
await carcassonne.playGame(game, [firstMove, carcassonne.greedyBot()]);
const record: carcassonne.GameRecord = game.toRecord();
assert.deepEqual(carcassonne.replay(record).scores, game.scores);
isPicture(carcassonne.renderGame(game, { width }));

const query: scoreFinder.Query = { score: 1418, xCount: 48, shots: 150 };
assert.equal(scoreFinder.findScorecards(query).count, 913_815n);
isPicture(scoreFinder.renderLikely(scoreFinder.likelyScorecards(query), { width }));

// Each library bundles its own copy of the class.
assert.throws(() => backgammon.parsePosition("no position"), curling.InputError);

const status: number = await run(["score-finder", "30", "3", "3", "--count"]);
assert.equal(status, 0);
