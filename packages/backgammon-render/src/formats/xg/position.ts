// An .xgp file: a match record, a game record, a cube record and, if the dice are set, a move record.
import { InputError } from "@games/internal";
import { checkPosition } from "../../rules/check-position";
import { atLine, joinComments } from "../record/record";
import type { WrittenPosition } from "../record/written-position";
import { boardOf, isDoubled, readCubeDecision, readRoll } from "./actions";
import { damaged } from "./archive";
import { readGameStart, readHeader, readPlayers, readStake } from "./match";
import { readRecords } from "./records";

export function readXgPosition(file: Uint8Array): WrittenPosition {
  const records = readRecords(file);
  const [game, cube, move] = (["game", "cube", "move"] as const).map((type) => {
    const [first, second] = records.filter((record) => record.type === type);
    if (!second) return first;
    throw new InputError(
      "whole-match",
      "the file is a whole match, not one position; read it as a match",
    );
  });
  const last = move ?? cube;
  if (!game || !last) return damaged("it has no position");
  const { length, rules, comment } = readHeader(records[0]!);
  const { score, crawford, comment: gameComment } = readGameStart(game);
  const decision = cube && readCubeDecision(cube);
  const roll = move && readRoll(move, cube && isDoubled(cube) ? undefined : decision);
  const entry = roll ?? decision!;
  const board = boardOf(last, readStake(records[0]!, game));
  const position = atLine(last.line, () =>
    checkPosition({
      checkers: board.checkers,
      cube: board.cube,
      turn: entry.player,
      dice: roll?.dice,
      score,
      matchLength: length,
      crawford: length > 0 && crawford,
      jacoby: rules.jacoby,
      beavers: rules.beavers,
      cubeLimit: rules.cubeLimit,
    }),
  );
  const isDouble = !roll && isDoubled(last);
  return {
    position,
    // Where nobody has doubled or rolled, nothing has been lost yet.
    analysis:
      roll || isDouble ? entry.analysis : entry.analysis && { ...entry.analysis, error: undefined },
    taken: roll?.legs ? "move" : isDouble ? "double" : "none",
    names: readPlayers(records[0]!),
    comment: joinComments(comment, gameComment, entry.comment),
  };
}
