// The reasons for a move and for a better one, which dwell on how the two differ.
import { cellIn, rotationIn } from "../engine/move-code";
import type { Change, Effects } from "./changes";
import { byWeight, choose, LEAST_WEIGHTS, type Reason, tell, wordsOf } from "./reasons";
import { HEADLINE } from "./remarks/fact";
import { nameFigure } from "./remarks/points";
import { aside, type Remark, remarksOn } from "./remarks/remarks";

/** What is left of a remark's weight where both moves earn it. */
const SHARED_WEIGHT = 0.25;

/** The remarks that are not among some others, the weightiest first. */
function lacking(remarks: readonly Remark[], others: readonly Remark[]): Remark[] {
  const shared = new Set(others.map(wordsOf));
  return remarks.filter((remark) => !shared.has(wordsOf(remark))).sort(byWeight);
}

/**
 * Weighs a move's remarks anew, so that the best of those that the other lacks is told. So is one that
 * was `told` of the other, which would otherwise seem to set the two apart.
 */
function against(
  remarks: readonly Remark[],
  others: readonly Remark[],
  told: readonly Remark[] = [],
): Remark[] {
  const distinct = lacking(remarks, others);
  const untold = lacking(remarks, told);
  return remarks.map((remark) => {
    const { weight } = remark;
    if (remark === distinct[0] && weight >= LEAST_WEIGHTS[0]) {
      return { ...remark, weight: Math.max(weight, LEAST_WEIGHTS[2]) };
    }
    const isDull = !distinct.includes(remark) && untold.includes(remark) && weight < HEADLINE;
    return isDull ? { ...remark, weight: weight * SHARED_WEIGHT } : remark;
  });
}

/** The figure that the better move keeps, if the other leaves one on the board. */
function thrift(better: Effects, made: Effects): Remark[] {
  const figure = made.changes.find((change) => change.figure && change.after)?.figure;
  if (!figure || made.tilesLeft === 0 || better.changes.some((change) => change.figure)) return [];
  if (made.spendsLastMeeple) return [aside("keeps your last meeple", true, 2)];
  if (better.changes.some(({ returned }) => returned > 0)) return [];
  const kept = figure === "meeple" ? "a meeple" : `the ${nameFigure(figure)}`;
  return [aside(`keeps ${kept} in hand`, true, 1)];
}

const note = (change: Change, say: Remark["say"]) => ({ say, isGood: true, change, weight: 0 });

/** A site that the other move harms, and that the better one does not touch. */
function spared({ changes }: Effects, own: readonly Remark[], ofMade: readonly Remark[]) {
  const untouched = changes.filter(
    (change) => change.after && !change.isExtended && own.every((each) => each.change !== change),
  );
  const [change] = ofMade
    .filter(({ isGood, weight }) => !isGood && weight >= LEAST_WEIGHTS[0])
    .sort(byWeight)
    .flatMap((harm) => untouched.filter(({ before }) => before[0] === harm.change?.before[0]));
  return change && note(change, (name) => `leaves ${name} alone`);
}

/** Where the tile goes, if nothing else can be said of it. */
function placement({ changes }: Effects, own: readonly Remark[]): Remark | undefined {
  if (own.some(({ weight }) => weight >= LEAST_WEIGHTS[0])) return undefined;
  const [change] = changes
    .filter(({ isExtended, before }) => isExtended && before.length > 0)
    .sort((a, b) => b.gain - a.gain);
  if (change) return note(change, (name) => `extends ${name}`);
  return aside("extends nothing that is claimed", true, 0);
}

function difference(made: number, better: number): string {
  if (cellIn(made) !== cellIn(better)) return "from another place";
  const isTurned = rotationIn(made) !== rotationIn(better);
  return isTurned ? "with the tile turned" : "on another part of the tile";
}

export function reasonsFor(made: Effects, better: Effects): [Reason, Reason] {
  const [ofMade, ofBetter] = [remarksOn(made), remarksOn(better)];
  const first = choose(against(ofMade, ofBetter));
  const remarks = [...against(ofBetter, ofMade, first), ...thrift(better, made)];
  const second = choose(remarks, spared(better, ofBetter, ofMade) ?? placement(better, remarks));
  if (tell(first).words !== tell(second).words) return [tell(first), tell(second)];
  // The search has seen what the model gives no weight, so any difference is worth telling.
  const [lesser] = lacking(ofMade, ofBetter);
  const [greater] = lacking(ofBetter, ofMade);
  if (!lesser && !greater) {
    const words = `does the same ${difference(made.code, better.code)}`;
    return [tell(first), { ...tell(second), words }];
  }
  const plus = (told: readonly Remark[], remark?: Remark) =>
    tell(remark ? [...told.slice(0, LEAST_WEIGHTS.length - 1), remark] : told);
  return [plus(first, lesser), plus(second, greater && { ...greater, isGood: true })];
}
