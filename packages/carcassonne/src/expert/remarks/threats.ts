// What a move does to the chance that other meeples join a held site.
import { plural } from "@games/internal";
import { cellIn } from "../../engine/move-code";
import type { Appraisal, Way } from "../appraisal";
import type { Change, Effects } from "../changes";
import { effect, type Fact, takeOver } from "./fact";

/** By how much a site's exposure must grow or shrink to be told. */
const NOTABLE_RATIO = 1.25;

function describeThreat(from: Way | undefined, to: Way | undefined, name: string): string {
  const { value, holder } = (to ?? from)!;
  const isYours = value > 0;
  const aim = `to ${holder === "both" ? `join ${name}` : takeOver(name)}`;
  if (!to) return `${isYours ? "gives up your" : "parries their"} threat ${aim}`;
  const tiles = `${plural(to.tiles, "tile")} would do it`;
  if (!from) return `${isYours ? "threatens" : "lets them threaten"} ${aim} (${tiles})`;
  const [verb, way] = to.tiles > from.tiles ? ["strengthens", "up"] : ["weakens", "down"];
  return `${verb} ${isYours ? "your" : "their"} threat ${aim} (${tiles}, ${way} from ${from.tiles})`;
}

/** The best way into a site for the player, and for the others. */
export function threats(was: Appraisal | undefined, site: Appraisal, { code }: Effects): Fact[] {
  return [1, -1].flatMap((sign): Fact | [] => {
    const [from, to] = [was, site].map((each) => each?.ways.find(({ value }) => value * sign > 0));
    const rise = (to?.tiles ?? 0) - (from?.tiles ?? 0);
    if (rise === 0) return [];
    const { cell, from: other } = (to ?? from)!;
    // A way that is still open has not been parried, though it may no longer be worth taking.
    if (!to && site.ways.some((way) => way.cell === cell)) return [];
    return {
      say: (name) => describeThreat(from, to, name),
      isGood: rise * sign > 0,
      least: Math.abs((to?.value ?? 0) - (from?.value ?? 0)) / 2,
      count: cell === cellIn(code) ? undefined : { cell, tiles: to?.tiles ?? 0, that: "join" },
      other,
    };
  });
}

/** How easily a meeple that is not yet on the board could come in. */
export function exposure(change: Change, was: Appraisal, site: Appraisal, move: Effects): Fact[] {
  if (site.type === "field" && site.holes === 0 && was.holes > 0) {
    return [{ say: (name) => `seals off ${name}`, isGood: change.gain > 0 }];
  }
  if (!(site.holder === "they" ? move.canClaim : move.canRivalClaim)) return [];
  const isSafer = was.exposure > site.exposure * NOTABLE_RATIO;
  if (!isSafer && site.exposure <= was.exposure * NOTABLE_RATIO) return [];
  const say = (name: string) => `makes ${name} ${isSafer ? "harder" : "easier"} to invade`;
  return [effect(change, isSafer, say)];
}
