// A player by rule, as a yardstick: it hits the opponent's shot stone, guards its own, or draws.

import { aim } from "../../physics/aim";
import { type EndState, throwStone } from "../../play/end-state";
import { touchesHouse } from "../../rules/geometry";
import { METRES_PER_INCH } from "../../sheet";
import type { Point, Shot, Team } from "../../types";
import { countFor } from "../evaluator";

const BUTTON = { x: 0, y: 0 };
const GUARD_Y = -3;
/** Nearer the side line than this, one of the turns would cross it on the way. */
const WIDEST_FOR_BOTH_TURNS = 0.7;

const fromPin = ({ x, y }: Point) => Math.hypot(x, y);

export function simpleShot(state: EndState, team: Team): Shot {
  /** With the turn that leaves the better count, unless both break a rule. */
  function toward(target: Point, weight?: "peel"): Shot | undefined {
    const outward = target.x > 0 ? "cw" : "ccw";
    const turns =
      Math.abs(target.x) > WIDEST_FOR_BOTH_TURNS ? ([outward] as const) : (["ccw", "cw"] as const);
    return turns
      .map((turn) => aim(target, { team, turn, weight }))
      .map((shot) => ({ shot, ...throwStone(state, shot) }))
      .filter(({ violation }) => !violation)
      .sort((a, b) => countFor(b.stones, team) - countFor(a.stones, team))[0]?.shot;
  }

  const [shotStone] = state.stones
    .filter((stone) => stone !== null)
    .filter((stone) => touchesHouse(fromPin(stone), METRES_PER_INCH))
    .sort((a, b) => fromPin(a) - fromPin(b));
  const hit = shotStone && shotStone.team !== team ? toward(shotStone, "peel") : undefined;
  const guards = shotStone?.team === team && state.stonesLeft > 1;
  const guard = guards ? toward({ x: shotStone.x, y: GUARD_Y }) : undefined;
  return hit ?? guard ?? toward(BUTTON) ?? aim(BUTTON, { team });
}
