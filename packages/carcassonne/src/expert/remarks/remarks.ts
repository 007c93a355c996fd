// All that can be said of a move, each remark weighed by what the model makes of its site.
import { listWords } from "@games/internal";
import { GOODS } from "../../tiles/description";
import type { Change, Effects } from "../changes";
import { blocks, tightness } from "./blocks";
import { type Fact, heldIn, holderIn, WHOSE } from "./fact";
import { claim, fieldProspects, growth, joining, scoring, unclaimed } from "./points";
import { exposure, threats } from "./threats";

export interface Remark extends Fact {
  /** There is none for a remark about the player. */
  readonly change?: Change;
  /** In points. */
  readonly weight: number;
}

/** Such as `your city`. */
export const nameOf = (change: Change) => `${WHOSE[holderIn(change)]} ${change.type}`;

/** A remark that is about no site. */
export function aside(words: string, isGood: boolean, weight: number): Remark {
  return { say: () => words, isGood, weight };
}

/** The most telling first. */
function factsOf(change: Change, effects: Effects): Fact[] {
  const { after: site, figure, type, before, paid } = change;
  if (!site) return type !== "field" && (before.length > 0 || paid > 0) ? [scoring(change)] : [];
  if (site.holder === "nobody") return effects.canRivalClaim ? unclaimed(change, site) : [];
  const placed = figure ? [claim(figure, site)] : [];
  const [was, ...others] = heldIn(change);
  if (!was) return [...placed, ...threats(was, site, effects), ...tightness(site, effects)];
  if (others.length > 0) return [joining(change, site), ...placed];
  const grown = site.units > was.units ? [growth(change, was, site)] : [];
  if (effects.tilesLeft === 0) return [...placed, ...grown];
  return [
    ...placed,
    ...grown,
    ...threats(was, site, effects),
    ...(type === "field" ? fieldProspects(change, was, site) : blocks(change, was, site, effects)),
    ...exposure(change, was, site, effects),
  ];
}

/** A site's gain goes to the first fact that explains it, half as much to the next, and so on. */
function weigh(change: Change, facts: readonly Fact[]): Remark[] {
  let share = 2 * Math.abs(change.gain);
  return facts.map((fact) => {
    const explains = fact.isGood === change.gain > 0;
    if (explains) share /= 2;
    return { ...fact, change, weight: Math.max(fact.least ?? 0, explains ? share : 0) };
  });
}

function asidesOn({ goods, earnsTurn, spendsLastMeeple }: Effects): Remark[] {
  const taken = GOODS.flatMap((name, kind) => (goods[kind] ? `${goods[kind]} ${name}` : []));
  return [
    ...(taken.length > 0 ? [aside(`collects ${listWords(taken)}`, true, 2 * taken.length)] : []),
    ...(earnsTurn ? [aside("earns the builder's extra turn", true, 3)] : []),
    ...(spendsLastMeeple ? [aside("spends your last meeple", false, 2)] : []),
  ];
}

export function remarksOn(effects: Effects): Remark[] {
  const onSites = effects.changes.flatMap((change) => weigh(change, factsOf(change, effects)));
  return [...onSites, ...asidesOn(effects)];
}
