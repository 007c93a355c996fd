// Where to put the two stones that start an end of doubles, and when to spend the power play.
import { checkBoolean, checkInteger, checkObject, checkOneOf, checkOptions } from "@games/internal";
import type { Outcome } from "../odds/outcome-table";
import { checkEndsLeft } from "../odds/win-probability";
import { DEFAULT_SKILL, SKILLS, type Skill } from "../play/skill";
import { throwsPerEnd } from "../rules/format-rules";
import { type EndSetup, GUARD_POSITIONS, placeStones } from "../rules/placement";
import { byTeam, opponentOf, TEAMS } from "../teams";
import { forecastEnd } from "./forecast-end";
import { WIDEST_LEAD } from "./model/stakes";
import type { GameState } from "./outlook";

/** A choice before an end of doubles, by Digital Curling's name for it. `pp` is the power play. */
export type Placement = "center_house" | "center_guard" | "pp_left" | "pp_right";

/** A placement that `bestPlacements` rates. */
export interface PlacementAdvice {
  readonly placement: Placement;
  readonly description: string;
  /** The chance that the team which chooses then wins the game. */
  readonly winProbability: number;
}

/** Options of `bestPlacements`. */
export interface BestPlacementsOptions {
  /** How well both teams throw; `elite` by default. */
  readonly skill?: Skill | undefined;
}

interface Choice {
  readonly placement: Placement;
  readonly description: string;
  readonly hasHammer: boolean;
  readonly side?: "left" | "right";
}

/** The game before an end, from the side of the team that chooses. */
interface Standing {
  readonly lead: number;
  readonly endsLeft: number;
  readonly ownPowerPlay: boolean;
  readonly otherPowerPlay: boolean;
}

/** The hammer team's outcomes in an end, from the centre or from a power play on one side. */
type Forecast = (game: GameState, side: Choice["side"]) => readonly Outcome[];

const CHOICES: readonly Choice[] = [
  {
    placement: "center_house",
    description: "stone in the house, with the hammer",
    hasHammer: true,
  },
  { placement: "center_guard", description: "centre guard, without the hammer", hasHammer: false },
  { placement: "pp_right", description: "power play on the right", hasHammer: true, side: "right" },
  { placement: "pp_left", description: "power play on the left", hasHammer: true, side: "left" },
];
const EXTRA_END_ROUNDS = 4;
// In a game that is as good as decided, the chances differ by noise alone, and the usual choice stands.
const LEAST_GAIN = 1e-3;

function remembered<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key)!;
}

function choicesIn({ ownPowerPlay, endsLeft }: Standing): Choice[] {
  return CHOICES.filter(({ side }) => !side || (ownPowerPlay && endsLeft > 0));
}

/** Backward induction over the rest of the game, so that a power play is weighed against keeping it. */
function chanceByChoice(forecast: Forecast) {
  const forecasts = new Map<string, readonly Outcome[]>();
  const chances = new Map<string, number>();
  let inExtraEnd = 0.5;

  function chanceAfter(standing: Standing, { placement, hasHammer, side }: Choice): number {
    const { lead, endsLeft, otherPowerPlay } = standing;
    const sign = hasHammer ? 1 : -1;
    const outcomes = remembered(forecasts, `${lead} ${endsLeft} ${placement}`, () =>
      forecast({ lead: sign * lead, endsLeft }, side),
    );
    const ownPowerPlay = standing.ownPowerPlay && !side;
    const later = Math.max(0, endsLeft - 1);
    return outcomes.reduce((sum, { points, chance }) => {
      const ahead = lead + sign * points;
      // A team chooses again only if it was scored on: a blank passes the choice.
      const wins =
        ahead < lead
          ? bestChance({ lead: ahead, endsLeft: later, ownPowerPlay, otherPowerPlay })
          : 1 -
            bestChance({
              lead: -ahead,
              endsLeft: later,
              ownPowerPlay: otherPowerPlay,
              otherPowerPlay: ownPowerPlay,
            });
      return sum + chance * wins;
    }, 0);
  }

  const bestOf = (standing: Standing) =>
    Math.max(...choicesIn(standing).map((choice) => chanceAfter(standing, choice)));

  function bestChance(standing: Standing): number {
    const { lead, endsLeft, ownPowerPlay, otherPowerPlay } = standing;
    if (endsLeft === 0) return lead === 0 ? inExtraEnd : Number(lead > 0);
    if (Math.abs(lead) > WIDEST_LEAD) return Number(lead > 0);
    return remembered(chances, `${lead} ${endsLeft} ${ownPowerPlay} ${otherPowerPlay}`, () =>
      bestOf(standing),
    );
  }

  // A blank extra end leads to another.
  for (let round = 0; round < EXTRA_END_ROUNDS; round++)
    inExtraEnd = bestOf({ lead: 0, endsLeft: 0, ownPowerPlay: false, otherPowerPlay: false });
  return chanceAfter;
}

function standingIn(setup: EndSetup): Standing {
  const team = checkOneOf(setup.team, "setup.team", TEAMS);
  const given = checkObject(setup.hasPowerPlay, "setup.hasPowerPlay");
  const hasPowerPlay = byTeam((side) => checkBoolean(given[side], `setup.hasPowerPlay.${side}`));
  const endsLeft = checkEndsLeft(setup.endsLeft, "setup.endsLeft");
  return {
    lead: checkInteger(setup.lead, "setup.lead", endsLeft === 0 ? { min: 0, max: 0 } : {}),
    endsLeft,
    ownPowerPlay: hasPowerPlay[team],
    otherPowerPlay: hasPowerPlay[opponentOf(team)],
  };
}

export function rankPlacements(standing: Standing, forecast: Forecast): PlacementAdvice[] {
  const chanceAfter = chanceByChoice(forecast);
  const worth = ({ placement, winProbability }: PlacementAdvice) =>
    winProbability + (placement === "center_house" ? LEAST_GAIN : 0);
  return choicesIn(standing)
    .map((choice) => ({
      placement: choice.placement,
      description: choice.description,
      winProbability: Math.max(0, Math.min(1, chanceAfter(standing, choice))),
    }))
    .sort((a, b) => worth(b) - worth(a));
}

/**
 * The placements that are open before an end of doubles, best first by the chance of winning the game
 * if both teams go on choosing so. The stone in the house stays first unless another gains 0.1%.
 *
 * @param setup Who chooses, that team's lead, the ends left, and who still has a power play.
 * @param options How well both teams throw; elite by default.
 */
export function bestPlacements(
  setup: EndSetup,
  options: BestPlacementsOptions = {},
): PlacementAdvice[] {
  checkOptions(setup, "setup", ["team", "lead", "endsLeft", "guardPosition", "hasPowerPlay"]);
  const { skill = DEFAULT_SKILL } = checkOptions(options, "options", ["skill"]);
  checkOneOf(skill, "skill", SKILLS);
  const guard = checkInteger(setup.guardPosition, "setup.guardPosition", {
    min: 1,
    max: GUARD_POSITIONS,
  });
  const end = {
    format: "doubles",
    hammer: "red",
    stonesLeft: throwsPerEnd("doubles"),
    skill,
  } as const;
  return rankPlacements(
    standingIn(setup),
    (game, side) => forecastEnd(placeStones("red", guard, side), { ...end, game }).outcomes,
  );
}
