// What the model makes of each site of a position, as plain data that outlasts the evaluation.

import { edgeBit } from "../engine/edges";
import type { Engine } from "../engine/engine";
import { FULL_MONASTERY } from "../engine/monasteries";
import { countOf, largestCount } from "../engine/player-counts";
import { NO_PLAYER } from "../engine/scorer";
import { NodeType } from "../engine/tables";
import { SIDES } from "../tiles/sides";
import type { FeatureType } from "../types";
import type { Hole, Site } from "./holes";
import type { Model } from "./model";
import type { Survey } from "./survey";
import { LAND_EDGES } from "./tile-pool";

/** Who has the majority, as one player sees it. */
export type Holder = "nobody" | "you" | "they" | "both";

/** What one more tile beside a hole could do to it: leave one or two tiles that fit, or none. */
export enum Danger {
  none,
  block,
  trap,
}

/** A hole that a site needs filled. */
export interface Need {
  readonly cell: number;
  /** The undrawn tiles that fit it. */
  readonly fits: number;
  readonly danger: Danger;
}

/** A hole at which one tile would bring other meeples into a site. */
export interface Way {
  readonly cell: number;
  /** The undrawn tiles that would do so. */
  readonly tiles: number;
  /** The root of the site that they would come from. */
  readonly from: number;
  readonly holder: Holder;
  /**
   * What the join would gain the player, times the chance of drawing a tile for it. A join has two
   * ends, and this is 0 but at the one that is the prize.
   */
  readonly value: number;
}

export interface Appraisal {
  readonly root: number;
  readonly type: FeatureType;
  readonly holder: Holder;
  /** What it adds to the player's expected lead. */
  readonly value: number;
  /** What it pays if the game ends now. A pig counts if it is the player's, or if rivals hold the field. */
  readonly points: number;
  /** Tiles; for a field, the completed cities that it touches. */
  readonly units: number;
  /** Such as `an inn`. */
  readonly bonus: string | undefined;
  /** For a field: its cities that can still be completed, and the sum of their chances. */
  readonly openCities: number;
  readonly prospects: number;
  readonly holes: number;
  /** Its holes, the tightest first. A field needs none, and the river's mouth is sure to be filled. */
  readonly needs: readonly Need[];
  /** Whether too few tiles are left to complete it, whichever they are. */
  readonly isTooLate: boolean;
  /** The undrawn tiles that complete it, if it has one hole and shares that with no other of its type. */
  readonly closers: number | undefined;
  /** The best first. */
  readonly ways: readonly Way[];
  /** How readily a new meeple could be put beside it and then joined to it. */
  readonly exposure: number;
  readonly hasAbbot: boolean;
}

/** What a site's points count for the player. */
export const SHARE: Readonly<Record<Holder, number>> = { nobody: 0, you: 1, they: -1, both: 0 };

function holderOf(strength: number, player: number, players: number): Holder {
  if (strength === 0) return "nobody";
  const most = largestCount(strength);
  if (countOf(strength, player) < most) return "they";
  for (let other = 0; other < players; other++) {
    if (other !== player && countOf(strength, other) === most) return "both";
  }
  return "you";
}

function listWays({ engine: { players }, odds }: Survey, site: Site, player: number): Way[] {
  const ways: Way[] = [];
  for (let opening = site.firstOpening; opening; opening = opening.next) {
    const { openings, openingCount, pattern, cell } = opening.hole;
    for (const { site: partner, slots } of openings.slice(0, openingCount)) {
      if (partner === site || partner.type !== site.type || partner.strength === 0) continue;
      const holder = holderOf(site.strength + partner.strength, player, players);
      const gainIn = ({ strength, points, worth }: Site) =>
        ((SHARE[holder] - SHARE[holderOf(strength, player, players)]) * (points + worth)) / 2;
      const gain = gainIn(site) + gainIn(partner);
      const tiles = pattern.joining(opening.slots, slots);
      const value = gain * gainIn(site) > 0 ? gain * odds[tiles]! : 0;
      if (tiles > 0) ways.push({ cell, tiles, from: partner.root, holder, value });
    }
  }
  return ways.sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
}

const isRiverMouth = ({ ruledOut }: Hole) =>
  SIDES.some((side) => LAND_EDGES.every((edge) => ruledOut & edgeBit(edge, side)));

function needOf({ cell, pattern, killers, chokers }: Hole): Need {
  const danger = killers > 0 ? Danger.trap : chokers > 0 ? Danger.block : Danger.none;
  return { cell, fits: pattern.fitting(), danger };
}

function countClosers(site: Site, needs: readonly Need[]): number | undefined {
  if (site.isMonasteryOrGarden)
    return site.units === FULL_MONASTERY - 1 ? needs[0]?.fits : undefined;
  if (site.holes !== 1 || needs.length !== 1) return undefined;
  const { hole, closers } = site.firstOpening!;
  const alike = hole.openings.slice(0, hole.openingCount).filter((o) => o.site.type === site.type);
  return alike.length === 1 ? closers : undefined;
}

function pointsOf({ scorer, players }: Engine, site: Site, player: number): number {
  if (site.type !== NodeType.field || site.specials === 0) return site.points;
  const most = largestCount(site.strength);
  const owners = [...Array(players).keys()].filter((each) => countOf(site.strength, each) === most);
  const paid = owners.includes(player) ? [player] : owners;
  return site.units * Math.max(...paid.map((each) => scorer.rateOf(site.root, each, 0, false)));
}

function appraiseSite(survey: Survey, site: Site, player: number, value: number): Appraisal {
  const { engine, pool, odds } = survey;
  const { root, units, openCities } = site;
  const holder = holderOf(site.strength, player, engine.players);
  const isHeld = holder !== "nobody";
  const holes = survey.around.slice(0, survey.listHoles(site));
  if (isHeld) for (const hole of holes) hole.scan(engine.board);
  const wanted = site.type === NodeType.field ? [] : holes.filter((hole) => !isRiverMouth(hole));
  const needs = wanted.map(needOf).sort((a, b) => a.fits - b.fits);
  let exposure = 0;
  for (let opening = site.firstOpening; isHeld && opening; opening = opening.next) {
    exposure += opening.hole.invaders(opening, odds);
  }
  return {
    root,
    type: NodeType[site.type] as FeatureType,
    holder,
    value,
    points: pointsOf(engine, site, player),
    units,
    bonus: engine.scorer.bonuses.find((bonus) => bonus.applies(root, NO_PLAYER, true))?.name,
    openCities,
    prospects: site.heldProspects + site.freeProspects,
    holes: holes.length,
    needs,
    isTooLate: (site.isMonasteryOrGarden ? FULL_MONASTERY - units : needs.length) > pool.size,
    closers: countClosers(site, needs),
    ways: isHeld ? listWays(survey, site, player) : [],
    exposure,
    hasAbbot: site.isMonasteryOrGarden && site.specials > 0,
  };
}

/** The sites that are open or held between two turns, as one player sees them. */
export function appraise(model: Model, engine: Engine, player: number): Appraisal[] {
  const values = new Map<Site, number>();
  model.itemize(engine, (site, owner, points) => {
    const forPlayer = owner === player ? points : -points / (engine.order.playing.length - 1);
    values.set(site, (values.get(site) ?? 0) + forPlayer);
  });
  return Array.from(values, ([site, value]) => appraiseSite(model.survey, site, player, value));
}
