// A move in a few words, from the sites that it changes most. They speak to its player.
import { plural } from "@games/internal";
import type { FeatureType } from "../types";
import type { Appraisal, Holder } from "./appraisal";
import type { Change } from "./changes";

/** In points, what a change must be worth to be told first, or second, unless it scores or claims. */
const LEAST_GAIN = [0.3, 1];
const FEW_TILES = 4;

const WHOSE: Readonly<Record<Holder, string>> = {
  nobody: "an unclaimed",
  you: "your",
  they: "their",
  both: "the shared",
};

const nameOf = ({ holder, type }: Appraisal) => `${WHOSE[holder]} ${type}`;
const heldIn = ({ before }: Change) => before.filter(({ holder }) => holder !== "nobody");

function describeScoring(change: Change): string {
  const { type, paid, paidToRival, returned, figure } = change;
  if (change.isRecalled) return `recalls the abbot for ${paid}`;
  if (paid === 0 && paidToRival === 0) return `closes an unclaimed ${type}`;
  if (paid === 0) return `completes their ${type} for ${paidToRival}`;
  if (figure && returned === 0) return `scores ${paid} at once with a ${type}`;
  const home = returned === 1 ? "a meeple" : `${returned} figures`;
  return `completes ${paidToRival > 0 ? "a shared" : "your"} ${type} for ${paid} and returns ${home}`;
}

const aimsToJoin = ({ figure, after }: Change) =>
  figure !== "pig" && figure !== "builder" && after!.joiningTiles > 0;

function describeClaim(change: Change, site: Appraisal): string {
  const { figure, type } = change;
  if (figure === "pig") return "puts the pig in your field";
  if (figure === "builder") return `puts the builder on your ${type}`;
  const means = figure === "meeple" ? "" : ` with the ${figure === "big" ? "big meeple" : figure}`;
  const claim = `claims a ${type}${means}`;
  if (aimsToJoin(change)) return `${claim}, aiming to join theirs`;
  if (type === "road" || type === "city") {
    if (site.fewestFits === 0) return `${claim} for ${site.points} at the end`;
    return site.units === 1
      ? `starts a ${type}${means}`
      : `claims a ${type} of ${site.units} tiles${means}`;
  }
  if (type !== "field") return `${claim} with ${plural(site.units - 1, "neighbour")}`;
  const cities = site.units + site.openCities;
  return cities === 0 ? claim : `${claim} beside ${plural(cities, "city", "cities")}`;
}

function describeJoin(held: readonly Appraisal[], { holder, type, points }: Appraisal): string {
  const largest = held[0]!;
  const worth = points > 0 ? `${type} worth ${points}` : type;
  if (held.every((site) => site.holder === holder)) return `joins ${nameOf(largest)} to another`;
  if (holder === "they") return `leaves you outnumbered in a ${worth}`;
  if (largest.holder !== "you")
    return `${holder === "you" ? "takes over" : "gains a share of"} a ${worth}`;
  return holder === "you" ? `outnumbers them in your ${worth}` : `lets them share your ${worth}`;
}

function describeField(was: Appraisal, site: Appraisal): string | undefined {
  if (site.units > was.units) {
    const added = site.units - was.units;
    return `adds ${added === 1 ? "a completed city" : `${added} completed cities`} to ${nameOf(site)}`;
  }
  if (site.openCities > was.openCities) return `brings ${nameOf(site)} to another city`;
  return site.holes === 0 && was.holes > 0 ? `closes off ${nameOf(site)}` : undefined;
}

function describeBuilding(was: Appraisal, site: Appraisal): string | undefined {
  const name = nameOf(site);
  const { fewestFits, type } = site;
  if (fewestFits === 0 && was.fewestFits > 0) return `leaves ${name} needing a tile that is gone`;
  if (site.units > was.units) {
    if (type !== "road" && type !== "city") return `adds a tile beside ${name}`;
    if (site.holes > was.holes) return `widens ${name}`;
    return site.holes === 1 && was.holes > 1
      ? `brings ${name} to one gap from done`
      : `extends ${name}`;
  }
  if (fewestFits >= was.fewestFits) return undefined;
  if (fewestFits > FEW_TILES) return `leaves fewer tiles that fit ${name}`;
  return `leaves only ${fewestFits === 1 ? "one tile that fits" : `${fewestFits} tiles that fit`} ${name}`;
}

function describeWay(was: Appraisal, { joiningTiles, type }: Appraisal): string | undefined {
  const between = `way between your ${type} and theirs`;
  if (joiningTiles === was.joiningTiles) return undefined;
  if (joiningTiles > was.joiningTiles) return `opens a ${between}`;
  return `${joiningTiles === 0 ? "closes" : "narrows"} the ${between}`;
}

function describeUnclaimed({ before, gain }: Change, site: Appraisal): string | undefined {
  const was = before[0];
  if (gain < 0 && (!was || site.points > was.points || site.holes < was.holes)) {
    return `offers them ${nameOf(site)}`;
  }
  const isSpoilt = was && (site.holes > was.holes || site.fewestFits < was.fewestFits);
  return gain > 0 && isSpoilt && site.type !== "field" ? `spoils ${nameOf(site)}` : undefined;
}

interface Phrase {
  readonly words: string | undefined;
  /** Whether it tells of a way to join two sites. */
  readonly isOfWay?: boolean;
}

/** It has no words if the model's figure for the site moved but none of its facts did. */
function describe(change: Change): Phrase {
  const { after } = change;
  if (!after) return { words: change.type === "field" ? undefined : describeScoring(change) };
  if (change.figure) return { words: describeClaim(change, after), isOfWay: aimsToJoin(change) };
  const held = heldIn(change);
  if (held.length > 1) return { words: describeJoin(held, after) };
  const [was] = held;
  if (!was) return { words: describeUnclaimed(change, after) };
  const growth = after.type === "field" ? describeField(was, after) : describeBuilding(was, after);
  return growth ? { words: growth } : { words: describeWay(was, after), isOfWay: true };
}

/** One thing that can be said of a move. */
interface Remark {
  readonly words: string;
  readonly type: FeatureType;
  /** A way to a join shows at both of its ends, and is told once. */
  readonly topic: string;
  /** 2 for the player's points, 1 for a figure or a rival's points, and 0 for what the model alone weighs. */
  readonly rank: number;
  readonly isGood: boolean;
  readonly weight: number;
}

function remarksOn(change: Change): Remark[] {
  const { type, gain, figure, paid, paidToRival } = change;
  const { words, isOfWay } = describe(change);
  if (!words) return [];
  const rank = paid > 0 ? 2 : Number(figure !== undefined || paidToRival > 0);
  const isGood = paid > 0 || figure !== undefined || (rank === 0 && gain > 0);
  return [{ words, type, topic: isOfWay ? type : words, rank, isGood, weight: Math.abs(gain) }];
}

function joinRemarks([first, second]: readonly Remark[]): string {
  if (!first) return "changes little";
  if (!second) return first.words;
  return `${first.words}, ${first.isGood === second.isGood ? "and" : "but"} ${second.words}`;
}

/** What a move with these changes does, and the types of the features that those words are about. */
export function reasonFor(changes: readonly Change[]): { words: string; types: FeatureType[] } {
  const remarks = changes
    .flatMap(remarksOn)
    .sort((a, b) => b.rank - a.rank || b.weight - a.weight)
    .filter(({ topic }, at, all) => at === all.findIndex((other) => other.topic === topic))
    .slice(0, LEAST_GAIN.length)
    .filter(({ rank, weight }, at) => rank > 0 || weight >= LEAST_GAIN[at]!)
    .sort((a, b) => Number(b.isGood) - Number(a.isGood));
  return { words: joinRemarks(remarks), types: remarks.map(({ type }) => type) };
}
