// A play as it is made on a board: one checker at a time.
import { checkArray, checkInteger, checkObject, groupBy, InputError } from "@games/internal";
import { BAR, OFF } from "../rules/board";
import { requiredDice } from "../rules/generate-plays";
import { positionAfter, type Step, TurnBoard } from "../rules/turn";
import type { Position, PositionInput } from "../types";
import { writePlay } from "./notation";
import { toPosition } from "./parse-position";
import { diceOf } from "./plays";

/** One checker's move, in the mover's numbers: 25 is the bar, and 0 is off. */
export interface CheckerMove {
  readonly from: number;
  readonly to: number;
}

/** A play that is under way. */
export interface PartialPlay {
  /** The checkers as they now stand, with the same player on roll. */
  readonly position: Position;
  /** The moves so far, as books write a play. */
  readonly play: string;
  /** Where one checker can go next, by one die or several, with a move for each. None once the play is whole. */
  readonly next: readonly (CheckerMove & { readonly moves: readonly CheckerMove[] })[];
}

/** Every order of steps that makes a legal play and begins with `made`. */
function waysToPlay(position: Position, made: readonly CheckerMove[]): Step[][] {
  const required = requiredDice(position, diceOf(position));
  const board = new TurnBoard(position);
  const ways: Step[][] = [];
  function extend(dice: readonly number[]): void {
    const die = dice[board.steps.length];
    if (die === undefined) return void ways.push([...board.steps]);
    const given = made[board.steps.length];
    for (let from = BAR; from > OFF; from--) {
      if (!board.canPlay(from, die)) continue;
      const { to } = board.move(from, from - die);
      if (!given || (given.from === from && given.to === to)) extend(dice);
      board.undo();
    }
  }
  if (made.length <= required.length) {
    extend(required);
    if (required[0] !== required.at(-1)) extend(required.toReversed());
  }
  return ways;
}

/** The beginnings of some steps that one checker makes alone. */
function routesIn(steps: readonly Step[]): Step[][] {
  const other = steps.findIndex(({ from }, at) => at > 0 && from !== steps[at - 1]!.to);
  return (other < 0 ? steps : steps.slice(0, other)).map((_, at) => steps.slice(0, at + 1));
}

const hitsOnTheWay = (route: readonly Step[]) =>
  route.flatMap(({ hit, to }, at) => (hit && at < route.length - 1 ? to : [])).join();

/** The shortest that hits nothing on the way. Where each hits another checker, the player has to choose. */
function chooseRoute(routes: readonly Step[][]): Step[] | undefined {
  const byHits = groupBy(routes, hitsOnTheWay);
  const alike = byHits.get("") ?? (byHits.size === 1 ? routes : []);
  return alike.toSorted((a, b) => a.length - b.length)[0];
}

/**
 * A roll's play after some moves of one die each, and how it can go on. It is for a board on which
 * checkers are dragged. Moves that begin no legal play throw an `InputError`.
 *
 * @param position An ID or an object, with dice, as it was before any checker moved.
 * @param moves Those made so far, in order and in the mover's numbers. The bar is 25, and off is 0.
 *   None by default.
 * @example continuePlay("4HPwATDgc/ABMA:cIkFAAAAAAAE", [{ from: 8, to: 5 }]).play; // => "8/5"
 */
export function continuePlay(
  position: PositionInput,
  moves: readonly CheckerMove[] = [],
): PartialPlay {
  const start = toPosition(position);
  for (const [at, move] of checkArray(moves, "moves").entries()) {
    checkObject(move, `moves[${at}]`);
    for (const end of ["from", "to"] as const) {
      checkInteger(move[end], `moves[${at}].${end}`, { min: OFF, max: BAR });
    }
  }
  const ways = waysToPlay(start, moves);
  const made = ways[0]?.slice(0, moves.length);
  if (!made) {
    throw new InputError("illegal-play", "moves begin no legal play of the roll", {
      field: "moves",
    });
  }
  const routes = ways.flatMap((steps) => routesIn(steps.slice(moves.length)));
  const byEnds = groupBy(routes, (route) => `${route[0]!.from}/${route.at(-1)!.to}`);
  const next = [...byEnds.values()].flatMap((alike) => {
    const route = chooseRoute(alike)?.map(({ from, to }) => ({ from, to }));
    return route ? { from: route[0]!.from, to: route.at(-1)!.to, moves: route } : [];
  });
  const { checkers } = positionAfter(start, made);
  return { position: { ...start, checkers }, play: writePlay(made), next };
}
