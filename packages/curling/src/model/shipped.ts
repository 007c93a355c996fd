// The model that comes with the library, unpacked on first use.
import { unpackLayer } from "@games/internal/network";
import { type GameOdds, gameOdds } from "../game/win-probability";
import type { Skill } from "../search/skill";
import type { Format } from "../types";
import { EndModel } from "./end-model";
import { selfPlayOdds } from "./stakes";
import { WEIGHTS } from "./weights";

let model: EndModel | undefined;
const odds: Record<string, GameOdds> = {};

export function shippedModel(): EndModel {
  model ??= new EndModel(WEIGHTS.map(unpackLayer));
  return model;
}

/** Real games give the odds between ends for elite teams. The others have only self-play. */
export function oddsFor(format: Format, skill: Skill): GameOdds {
  if (skill === "elite") return gameOdds(format, undefined);
  const key = `${format} ${skill}`;
  odds[key] ??= selfPlayOdds(shippedModel(), format, skill);
  return odds[key];
}
