// A chance that a player missed on several turns is one finding.
import { type Change, Changes } from "../expert/changes";
import { expertFor } from "../expert/expert";
import type { JudgedTurn, Turn } from "./judge-moves";

/** A site is part of a chance if it gains so many points, and this share of what the most telling one does. */
const LEAST = { points: 1, share: 0.5 };
/** After so many rounds the board has changed too much for a chance to be called the same. */
const MOST_ROUNDS_APART = 8;

/** What a better move would have done, to features that were on the board. */
interface Aim {
  readonly act: "claim" | "score" | "build" | "hinder";
  readonly node: number;
}

function actOf({ figure, paid, before }: Change): Aim["act"] {
  if (paid > 0) return "score";
  if (figure) return "claim";
  return before.some(({ holder }) => holder === "you" || holder === "both") ? "build" : "hinder";
}

/** The features on which the better move gains most over the one that was made. */
function aimsOf({ position: { engine }, code, best }: JudgedTurn): Aim[] {
  const changes = new Changes(expertFor(engine.setup).model, engine);
  const [ofMade, ofBest] = [changes.madeBy(code).changes, changes.madeBy(best).changes];
  const gains = ofBest.map((change) => {
    const isSame = ({ before }: Change) => before.some((site) => change.before.includes(site));
    const instead = ofMade.filter(isSame).reduce((sum, { gain }) => sum + gain, 0);
    // Undoing the harm of the move that was made is no chance of its own.
    return change.gain - Math.max(0, instead);
  });
  const least = Math.max(LEAST.points, LEAST.share * Math.max(...gains));
  return ofBest
    .filter((_, at) => gains[at]! >= least)
    .flatMap((change) => change.before.map(({ root }) => ({ act: actOf(change), node: root })));
}

function followsClosely({ position: earlier }: Turn, { position }: Turn): boolean {
  const { player, players } = position.engine;
  const moves = position.turns.length - earlier.turns.length;
  return earlier.engine.player === player && moves <= MOST_ROUNDS_APART * players;
}

/** Groups a game's misses, which must be in the order of play. Each group has its costliest first, as has the list. */
export function findingsIn(misses: readonly JudgedTurn[]): JudgedTurn[][] {
  const findings: { misses: JudgedTurn[]; aims: Aim[] }[] = [];
  for (const miss of misses) {
    const { features } = miss.position.engine;
    const aims = aimsOf(miss);
    const isShared = (earlier: Aim) =>
      aims.some(({ act, node }) => act === earlier.act && node === features.rootOf(earlier.node));
    const finding = findings.find(
      (each) => followsClosely(each.misses.at(-1)!, miss) && each.aims.some(isShared),
    );
    if (finding) Object.assign(finding, { misses: [...finding.misses, miss], aims });
    else findings.push({ misses: [miss], aims });
  }
  return findings
    .map((finding) => finding.misses.sort((a, b) => b.cost - a.cost))
    .sort(([a], [b]) => b!.cost - a!.cost);
}
