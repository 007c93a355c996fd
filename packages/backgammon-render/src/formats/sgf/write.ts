// A match as GNU Backgammon's SGF, a node to a line.
import { stepsToDraw } from "../../position/plays";
import { isSameBoard, OPENING, opponentOf, PLAYERS } from "../../rules/board";
import { withTurn } from "../../rules/turn";
import type { Action, Checkers, Game, Match, Player, Position } from "../../types";
import { GameReplay } from "../record/game-replay";
import { rulesOf } from "../record/match-rules";
import type { MatchRecord } from "../record/record";
import { letterOf, lettersOf, MOST_STEPS } from "./points";
import { LETTERS, pairs, property, TAGS } from "./properties";
import { writeAnalysis, writeLuck } from "./write-analysis";

type Rules = MatchRecord["rules"];

/** GNU Backgammon makes no more steps of an illegal play than a legal one can have. */
const STEPS_MADE = 4;

function writeTags({ event, date, tags, comment }: Match): string {
  const others: Record<string, string | undefined> = {
    ...tags,
    ...(event && { Event: event }),
    ...(date && { EventDate: date }),
  };
  const known = Object.entries(TAGS).map(([name, tag]) => {
    const value = others[tag];
    others[tag] = undefined;
    return property(name, value);
  });
  return known.join("") + pairs("TX", others) + property("GC", comment);
}

function writeRules(rules: Rules, { crawford }: Game): string {
  const named = [
    rules.crawford && "Crawford",
    crawford && "CrawfordGame",
    rules.jacoby && "Jacoby",
    rules.opening !== OPENING && "Nackgammon",
    rules.beavers && "Beavers",
    `CubeLimit=${rules.cubeLimit}`,
  ];
  return property("RU", named.filter(Boolean).join(":"));
}

function writeRoot(match: Match, game: Game, rules: Rules): string {
  const { number, score, winner, points, finalPosition, resignation } = game;
  const isResigned = finalPosition.state === "resigned";
  // GNU Backgammon rounds a resignation down to a multiple of the cube, which may undo a match's win.
  const { value } = finalPosition.cube;
  const won = isResigned ? Math.ceil(points / value) * value : points;
  return [
    "FF[4]GM[6]CA[UTF-8]",
    pairs("MI", { length: match.length, game: number - 1, ws: score.top, bs: score.bottom }),
    ...PLAYERS.map((player) => property(`P${LETTERS[player]}`, match.players[player])),
    game === match.games[0] ? writeTags(match) : "",
    writeRules(rules, game),
    winner ? property("RE", `${LETTERS[winner]}+${won}${isResigned ? "R" : ""}`) : "",
    pairs("NX", { ...resignation, points: won === points ? undefined : points }),
    property("C", game.comment),
  ].join("");
}

function placeCheckers(checkers: Checkers, player: Player): string {
  const letters = Object.entries(checkers).flatMap(([point, count]) =>
    Array<string>(count).fill(letterOf(Number(point), player)),
  );
  return property(`A${LETTERS[player]}`, ...letters);
}

/** The nodes that set the board and the cube, where the actions so far have not led to them. */
function* setUp({ checkers, cube, turn }: Position, reached: Position): Iterable<string> {
  if (!isSameBoard(checkers, reached.checkers)) {
    const sides = PLAYERS.map((player) => placeCheckers(checkers[player], player));
    yield `PL[${LETTERS[turn]}]AE[a:y]${sides.join("")}`;
  }
  if (cube.value !== reached.cube.value) yield property("CV", cube.value);
  if (cube.owner !== reached.cube.owner)
    yield property("CP", cube.owner ? LETTERS[cube.owner].toLowerCase() : "c");
}

function setTurn({ turn, dice }: Position): string {
  return property("PL", LETTERS[turn]) + property("DI", dice?.join(""));
}

/** Writes the deed itself, and makes it on the replay as a reader will. */
function writeDeed(action: Action, replay: GameReplay): string {
  const { player, position, line } = action;
  if (action.type !== "move") {
    replay.cubeAction({ type: action.type, player, line });
    return property(LETTERS[player], action.type === "beaver" ? "double" : action.type);
  }
  const dice = position.dice!;
  const steps = action.status === "unplayed" ? null : stepsToDraw(position, action.play);
  replay.roll(
    { type: "roll", player, line, dice, legs: steps?.slice(0, STEPS_MADE) ?? null },
    false,
  );
  const letters = steps && lettersOf(steps.slice(0, MOST_STEPS), player);
  const roll = steps ? property(LETTERS[player], dice.join("") + letters) : setTurn(position);
  return roll + writeLuck(action);
}

function* writeNodes({ actions, finalPosition }: Game, { opening }: Rules): Iterable<string> {
  const start = withTurn(finalPosition, "bottom", null, { top: opening, bottom: opening });
  const replay = new GameReplay({ ...start, cube: { value: 1, owner: null }, offer: null }, []);
  for (const [index, action] of actions.entries()) {
    yield* setUp(action.position, replay.position);
    replay.position = action.position;
    yield writeDeed(action, replay) + writeAnalysis(action) + property("C", action.comment);
    // A beaver is one more double, so it needs an answer.
    const next = actions[index + 1]?.type;
    if (action.type === "beaver" && next !== "beaver" && next !== "drop")
      yield property(LETTERS[opponentOf(action.player)], "take");
  }
  yield* setUp(finalPosition, replay.position);
  if (setTurn(finalPosition) !== setTurn(replay.position)) yield setTurn(finalPosition);
}

export function writeSgf(match: Match): string {
  const rules = rulesOf(match);
  const trees = match.games.map((game) => [
    writeRoot(match, game, rules),
    ...writeNodes(game, rules),
  ]);
  return trees.map((nodes) => `(;${nodes.join("\n;")})\n`).join("");
}
