// A new model against an old one.
import { Random } from "@games/internal";
import { countFor, type EndModel, pointStakes } from "./library";
import { attempt, searchIn } from "./self-play";
import { type Position, starts } from "./starts";

const WORK = 3000;

function hammerPoints(start: Position, hammer: EndModel, other: EndModel, seed: number): number {
  const [choices, errors] = [new Random(seed), new Random(-seed)];
  let position = start;
  while (position.situation.stonesLeft > 0) {
    const { situation } = position;
    const search = searchIn(position, situation.stonesLeft % 2 ? hammer : other, WORK, choices);
    position = attempt(search, search.explore(1)[0]!.shot, situation, errors);
  }
  return countFor(position.stones, "red");
}

/**
 * The challenger's gain in points an end, in pairs of ends. Both ends of a pair have the same start and
 * the same errors, and each model has the hammer in one.
 */
export function duel(
  challenger: EndModel,
  holder: EndModel,
  pairs: number,
  random: Random,
): number[] {
  const nextStart = starts(challenger, Number.POSITIVE_INFINITY, random);
  return Array.from({ length: pairs }, () => {
    const { stones, situation } = nextStart();
    const start = { stones, situation: { ...situation, stakes: pointStakes() } };
    const seed = 1 + random.uint32();
    const taken = hammerPoints(start, challenger, holder, seed);
    return (taken - hammerPoints(start, holder, challenger, seed)) / 2;
  });
}
