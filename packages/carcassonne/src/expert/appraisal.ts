// What the model makes of each site of a position, as plain data that outlasts the evaluation.
import type { Engine } from "../engine/engine";
import { countOf, largestCount } from "../engine/player-counts";
import { NodeType } from "../engine/tables";
import type { FeatureType } from "../types";
import type { Site } from "./holes";
import type { Model } from "./model";
import type { Survey } from "./survey";

/** Who has the majority, as one player sees it. */
export type Holder = "nobody" | "you" | "they" | "both";

export interface Appraisal {
  readonly root: number;
  readonly type: FeatureType;
  readonly holder: Holder;
  /** What it adds to the player's expected lead. */
  readonly value: number;
  /** What it pays if the game ends now. */
  readonly points: number;
  /** Tiles; for a field, the completed cities that it touches. */
  readonly units: number;
  readonly openCities: number;
  readonly holes: number;
  /** The fewest undrawn tiles that fit one of its holes. */
  readonly fewestFits: number;
  /** The undrawn tiles that would join it to a site that the other side holds. */
  readonly joiningTiles: number;
}

function holderOf(strength: number, player: number, players: number): Holder {
  if (strength === 0) return "nobody";
  const most = largestCount(strength);
  if (countOf(strength, player) < most) return "they";
  for (let other = 0; other < players; other++) {
    if (other !== player && countOf(strength, other) === most) return "both";
  }
  return "you";
}

function countJoiningTiles(site: Site, isRival: (partner: Site) => boolean): number {
  let tiles = 0;
  for (let opening = site.firstOpening; opening; opening = opening.next) {
    const { openings, openingCount, pattern } = opening.hole;
    for (const { site: partner, slots } of openings.slice(0, openingCount)) {
      if (partner.type === site.type && isRival(partner))
        tiles += pattern.joining(opening.slots, slots);
    }
  }
  return tiles;
}

function appraiseSite(survey: Survey, site: Site, player: number, value: number): Appraisal {
  const { players } = survey.engine;
  const { root, points, units, openCities } = site;
  const holder = holderOf(site.strength, player, players);
  const holes = survey.around.slice(0, survey.listHoles(site));
  const isRival = ({ strength }: Site) =>
    strength !== 0 && holderOf(strength, player, players) !== holder;
  return {
    root,
    type: NodeType[site.type] as FeatureType,
    holder,
    value,
    points,
    units,
    openCities,
    holes: holes.length,
    fewestFits: Math.min(...holes.map(({ pattern }) => pattern.fitting())),
    joiningTiles: holder === "nobody" ? 0 : countJoiningTiles(site, isRival),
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
