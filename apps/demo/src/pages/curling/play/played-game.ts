// A game against the computer, as the `throws` field holds it: words with spaces between them.
//   2.4033,0.05484,ccw,2.4101,0.05391   the called speed, angle and turn; the speed and angle thrown
//   lie                                 after a no-tick violation, the stones stay as they lie
//   /                                   the next end begins
import {
  type DeliverOptions,
  deliver,
  type GameMove,
  type GameSetup,
  replayGame,
  type Shot,
  scoreGame,
} from "@games/curling";
import { attempt, badInput, type Outcome } from "../../../work/attempt";
import { lastOf } from "../../../work/last-of";
import { readChoice } from "../../../work/read-field";
import { type CurlingValues, FORMATS, TEAMS } from "../fields";
import { shotFields } from "../throw/shot";

export const LENGTHS = {
  1: "One end",
  2: "2 ends",
  4: "4 ends",
  6: "6 ends",
  8: "8 ends",
  10: "10 ends",
};
export const LET_LIE = "lie";
export const NEXT_END = "/";

/** The word for a called shot, with the error that it is thrown with. */
export function throwWord(called: Shot, thrower: DeliverOptions): string {
  const [meant, thrown] = [called, deliver(called, thrower)].map(shotFields);
  return [meant!.speed, meant!.angle, called.turn, thrown!.speed, thrown!.angle].join();
}

function moveOf(word: string): GameMove {
  if (word === LET_LIE) return "let-lie";
  if (word === NEXT_END) return "next-end";
  const [speed, angle, turn, realSpeed, realAngle] = word.split(",");
  if (turn !== "cw" && turn !== "ccw")
    throw badInput(`the link's game has “${word}”, which is no throw`);
  return {
    called: { turn, speed: Number(speed), angle: Number(angle) },
    thrown: { turn, speed: Number(realSpeed), angle: Number(realAngle) },
  };
}

function replayed(setup: GameSetup, throws: string) {
  const moves = throws.split(" ").filter(Boolean).map(moveOf);
  const { lineScore, ...game } = replayGame(setup, moves);
  const line = { ...lineScore, names: { red: "You", yellow: "Computer" } };
  return { ...game, line, result: scoreGame(line), length: moves.length };
}

export type PlayedGame = ReturnType<typeof replayed>;

const lastGame = lastOf<Outcome<PlayedGame>>();

/** The same object until the game changes, since every move of the aim asks for it. */
export function playedGame(values: CurlingValues): Outcome<PlayedGame> {
  const { format, scheduledEnds, firstHammer, throws } = values;
  const setup = {
    format: readChoice(format, FORMATS),
    scheduledEnds: Number(readChoice<string>(scheduledEnds, LENGTHS)),
    firstHammer: readChoice(firstHammer, TEAMS),
  };
  return lastGame([format, scheduledEnds, firstHammer, throws], () =>
    attempt(() => replayed(setup, throws)),
  );
}
