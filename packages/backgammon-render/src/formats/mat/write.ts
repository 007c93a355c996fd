// A .mat file as GNU Backgammon writes one: a step for each die, with 25 for the bar and 0 for off.
import { cleanText } from "@games/internal";
import { writeCheckers } from "../../position/ids/xgid";
import { stepsToDraw } from "../../position/plays";
import { nameOf, stakeOffered } from "../../position/wording";
import { BAR, isSameBoard, OPENING, opponentOf, opposite, PLAYERS } from "../../rules/board";
import { positionAfter } from "../../rules/turn";
import type { Action, Checkers, Game, Match, MoveAction, Player, Position } from "../../types";
import { rulesOf } from "../record/match-rules";
import type { MatchRecord } from "../record/record";
import { TAG_NAME } from "../record/tags";

const COLUMN_WIDTH = 28;
const NUMBER_WIDTH = 5;

/** What a program that reads the file will have after the moves written so far. */
type BoardAndCube = Pick<Position, "checkers" | "cube">;

/** GNU Backgammon splits a row at two spaces, and misreads one that ends before its right column. */
function columns(left: string, right: string): string {
  return `${`${left}  `.padEnd(COLUMN_WIDTH)}${right}`;
}

/** The board in Snowie's 40 fields, of which readers heed only the mover and the checkers. */
function snowieBoard({ checkers }: Position, mover: Player): string {
  const [own, other] = [checkers[mover], checkers[opponentOf(mover)]];
  const points = Array.from(
    { length: 24 },
    (_, index) => other[index + 1] ?? -(own[opposite(index + 1)] ?? 0),
  );
  return `0;0;0;0;${PLAYERS.indexOf(mover)};A;B;0;0;0;1;0;${-(own[BAR] ?? 0)};${points.join(";")};${other[BAR] ?? 0};0;0;`;
}

function writeRoll({ position, play, status, player }: MoveAction, next: Position): string {
  const roll = `${position.dice!.join("")}:`;
  if (status === "unplayed") return `${roll} ???`;
  if (status === "illegal") return `${roll} Illegal play (${snowieBoard(next, player)})`;
  const steps = stepsToDraw(position, play).toSorted((a, b) => b.from - a.from);
  return [roll, ...steps.map(({ from, to, hit }) => `${from}/${to}${hit ? "*" : ""}`)].join(" ");
}

function writeAction(action: Action, next: Position): string {
  const { position } = action;
  if (action.type === "move") return writeRoll(action, next);
  if (action.type === "take" || action.type === "drop")
    return action.type === "take" ? " Takes" : " Drops";
  const word = action.type === "double" ? "Doubles" : position.offer ? "Beavers" : "Raccoons";
  return ` ${word} => ${2 * stakeOffered(position)}`;
}

function boardAndCubeAfter(action: Action, next: Position): BoardAndCube {
  if (action.type !== "move" || action.status === "illegal") return next;
  return positionAfter(action.position, stepsToDraw(action.position, action.play));
}

/** A line that sets the position, if the moves do not lead to it. Capitals are the left player's. */
function setPosition({ checkers, cube }: Position, expected: BoardAndCube): string | undefined {
  const isSameCube = cube.value === expected.cube.value && cube.owner === expected.cube.owner;
  if (isSameCube && isSameBoard(checkers, expected.checkers)) return undefined;
  const power = cube.owner ? Math.log2(cube.value) * (cube.owner === "top" ? -1 : 1) : 0;
  return `; Set Pos=${writeCheckers({ top: checkers.bottom, bottom: checkers.top })}/${power}`;
}

function* writeRows(game: Game, opening: Checkers): Iterable<string> {
  const { actions, finalPosition, winner, points } = game;
  let expected: BoardAndCube = {
    checkers: { top: opening, bottom: opening },
    cube: { value: 1, owner: null },
  };
  let rows = 0;
  let left: string | undefined;
  const row = (right = "") => {
    const text = `${++rows}) `.padStart(NUMBER_WIDTH) + columns(left ?? "", right);
    left = undefined;
    return text;
  };
  for (const [index, action] of actions.entries()) {
    const next = actions[index + 1]?.position ?? finalPosition;
    const setting = setPosition(action.position, expected);
    if (left !== undefined && (setting || action.player === "top")) yield row();
    if (setting) yield setting;
    if (action.player === "top") left = writeAction(action, next);
    else yield row(writeAction(action, next));
    expected = boardAndCubeAfter(action, next);
  }
  const setting = actions.length === 0 && setPosition(finalPosition, expected);
  if (setting) yield setting;
  const win = ` Wins ${points} ${points === 1 ? "point" : "points"}`;
  const isBeside = winner === "bottom" && left !== undefined;
  if (left !== undefined) yield row(isBeside ? win : "");
  if (winner && !isBeside)
    yield " ".repeat(NUMBER_WIDTH) + (winner === "top" ? win : columns("", win));
}

function writeGame(game: Game, number: number, opening: Checkers): string[] {
  // A colon would be taken for the one before the score, and GNU Backgammon crashes on no name.
  const [top, bottom] = PLAYERS.map((player) => {
    const name = cleanText(game.players[player]).replace(/[:;]/g, " ").replace(/ +/g, " ").trim();
    return `${nameOf(player, { [player]: name })} : ${game.score[player]}`;
  });
  const scores = ` ${`${top}  `.padEnd(NUMBER_WIDTH + COLUMN_WIDTH - 1)}${bottom}`;
  return [` Game ${number}`, scores, ...writeRows(game, opening), ""];
}

function writeTags(match: Match, rules: MatchRecord["rules"]): string[] {
  const setting = (isOn: boolean) => (isOn ? "On" : "Off");
  const settings =
    match.length > 0
      ? { Crawford: setting(rules.crawford) }
      : { Jacoby: setting(rules.jacoby), Beaver: setting(rules.beavers) };
  const tags = {
    ...match.tags,
    ...(match.event && { Event: match.event }),
    ...(match.date && { EventDate: match.date.replaceAll("-", ".") }),
    Variation: rules.opening === OPENING ? "Backgammon" : "NackGammon",
    ...settings,
    CubeLimit: String(rules.cubeLimit),
  };
  return Object.entries(tags)
    .filter(([name]) => TAG_NAME.test(name))
    .map(([name, value]) => `; [${name} "${cleanText(value)}"]`);
}

export function writeMat(match: Match): string {
  const rules = rulesOf(match);
  const games = match.games.flatMap((game, index) => writeGame(game, index + 1, rules.opening));
  return [...writeTags(match, rules), "", ` ${match.length} point match`, "", ...games].join("\n");
}
