// The model that comes with the library, unpacked on first use.
import { unpackLayer } from "@games/internal/network";
import { type GameOdds, gameOdds } from "../../odds/win-probability";
import type { Skill } from "../../play/skill";
import type { Format } from "../../types";
import { EndModel } from "./end-model";
import { selfPlayOdds, WIDEST_LEAD } from "./stakes";
import { WEIGHTS } from "./weights";

let model: EndModel | undefined;
const odds: Record<string, GameOdds> = {};

export function shippedModel(): EndModel {
  model ??= new EndModel(WEIGHTS.map(unpackLayer));
  return model;
}

/**
 * Real games give the odds between ends for elite teams. The others have self-play, as far as that
 * tells leads apart.
 */
export function oddsFor(format: Format, skill: Skill): GameOdds {
  const real = gameOdds(format, undefined);
  if (skill === "elite") return real;
  const key = `${format} ${skill}`;
  odds[key] ??= selfPlayOdds(shippedModel(), format, skill);
  const own = odds[key];
  return (lead, ...rest) => (Math.abs(lead) > WIDEST_LEAD ? real : own)(lead, ...rest);
}
