import { aim, type Point, type Shot, type ShotCall, type Team, weights } from "@games/curling";
import { attempt, badInput } from "../../../work/attempt";
import { readChoice, readNumber } from "../../../work/read-field";
import { type CurlingValues, labelled } from "../fields";

export const TURNS = { ccw: "Curls left", cw: "Curls right" };
export const WEIGHTS = {
  draw: "Draw weight",
  ...labelled(weights, {
    "back-line": "Back-line weight",
    hack: "Hack weight",
    board: "Board weight",
    control: "Control weight",
    normal: "Normal take-out",
    peel: "Peel weight",
  }),
};

const OUT_OF_REACH = "No stone can get there in play with this weight and turn. Aim elsewhere.";

/** The shot's own fields, to a hundredth of a player's usual error. */
export function shotFields({ speed, angle, turn }: Shot) {
  return { speed: speed.toFixed(4), angle: angle.toFixed(5), turn };
}

/** The choice of weight that a called shot stands for. */
export function weightOf({ weight }: ShotCall): string {
  return Object.hasOwn(WEIGHTS, weight) ? weight : "draw";
}

export function targetOf(text: string): Point | undefined {
  const [x = Number.NaN, y = Number.NaN] = text.split(",").map(Number);
  return Number.isFinite(x + y) ? { x, y } : undefined;
}

export function shotOf(values: CurlingValues, team: Team) {
  return attempt((): Shot => {
    const thrower = { team, turn: readChoice(values.turn, TURNS) };
    if (!values.target) {
      return {
        ...thrower,
        speed: readNumber(values.speed, "speed"),
        angle: readNumber(values.angle, "angle"),
      };
    }
    const target = targetOf(values.target);
    if (!target) throw badInput(`the link's aim, “${values.target}”, is no place; tap the ice`);
    const weight = readChoice(values.weight, WEIGHTS);
    if (weight !== values.weight)
      throw badInput(`the link's “${values.weight}” is no weight; set one`);
    const aimed = attempt(() => aim(target, { ...thrower, ...(weight !== "draw" && { weight }) }));
    if (aimed.problem) throw badInput(OUT_OF_REACH);
    const { speed, angle } = shotFields(aimed.value);
    return { ...thrower, speed: Number(speed), angle: Number(angle) };
  });
}
