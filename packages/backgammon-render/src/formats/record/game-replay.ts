import { InputError } from "@games/internal";
import { isBeyondTheRules } from "../../analysis/cube";
import { writePlay, writeSteps } from "../../position/notation";
import {
  BAR,
  isNackgammon,
  isSameBoard,
  opponentOf,
  opposite,
  PLAYERS,
  tally,
} from "../../rules/board";
import { checkPosition, LARGEST_CUBE_POWER } from "../../rules/check-position";
import { explainRefusal } from "../../rules/explain-refusal";
import { chooseReading, forceLegs, legalReadings, legsBetween } from "../../rules/resolve-play";
import { positionAfter, withTurn } from "../../rules/turn";
import type { Action, MatchWarning, MoveAction, Player, Position } from "../../types";
import { interpretAnalysis, interpretLuck } from "./interpret-analysis";
import {
  atLine,
  type Board,
  type CubeEntry,
  type Roll,
  type SetUp,
  type WrittenAnalysis,
} from "./record";

/** Follows one game's entries. An entry that breaks a rule gives a warning, and is made as far as it can be. */
export class GameReplay {
  readonly actions: Action[] = [];
  position: Position;
  /** Who took the last checker off, or had a double dropped. */
  winner: Player | undefined;
  /** Who may not roll next, having just done so. */
  private lastMover: Player | undefined;
  private readonly warnings: MatchWarning[];

  constructor(start: Position, warnings: MatchWarning[]) {
    this.position = start;
    this.warnings = warnings;
  }

  private warn({ line }: { line: number }, code: string, message: string): void {
    this.warnings.push({ code, line, message });
  }

  setUp({ line, clear, add, turn = this.position.turn, dice, cube }: SetUp): void {
    const { top, bottom } = this.position.checkers;
    const checkers = { top: { ...top }, bottom: { ...bottom } };
    for (const point of clear) {
      checkers.top[point] = 0;
      checkers.bottom[point === BAR ? BAR : opposite(point)] = 0;
    }
    for (const player of PLAYERS) {
      for (const point of add[player]) checkers[player][point] = (checkers[player][point] ?? 0) + 1;
    }
    const changes = { checkers, turn, dice, cube: { ...this.position.cube, ...cube }, offer: null };
    this.position = atLine(line, () => checkPosition({ ...this.position, ...changes }));
    this.lastMover = this.winner = undefined;
  }

  /** Where the file's board is not the one that its moves lead to, the file is right. */
  followBoard({ line, checkers, cube }: Board): void {
    const now = this.position;
    const isSameCube = cube.value === now.cube.value && cube.owner === now.cube.owner;
    if (isSameCube && isSameBoard(checkers, now.checkers)) return;
    this.position = atLine(line, () => checkPosition({ ...now, checkers, cube }));
    this.lastMover = this.winner = undefined;
  }

  private record(action: Action, entry: Roll | CubeEntry): void {
    const { comment, line, analysis: written } = entry;
    const warn = (code: string, message: string) => this.warn(entry, code, message);
    const taken = action.type === "move" && action.status === "unplayed" ? "roll" : action.type;
    const analysis =
      written && atLine(line, () => interpretAnalysis(written, action.position, taken, warn));
    this.actions.push(Object.assign(action, analysis && { analysis }, comment && { comment }));
  }

  /** `isLast` says that the game ends next, so that a bare roll is one that was never played. */
  roll(entry: Roll, isLast: boolean): void {
    const { player, line, dice, board } = entry;
    // DailyGammon sets up Nackgammon as an illegal play before the opening roll.
    if (board && this.actions.length === 0 && isNackgammon(board)) {
      this.position = checkPosition({ ...this.position, checkers: board });
      return;
    }
    if (this.position.offer) {
      this.warn(entry, "unanswered-double", "the double before this roll is taken to be accepted");
      this.turnCube(entry, opponentOf(this.position.turn));
    }
    if (this.winner) this.warn(entry, "game-over", "this roll comes after the end of the game");
    else if (player === this.lastMover)
      this.warn(entry, "out-of-turn", "a player rolls twice in a row");
    const position = withTurn(this.position, player, dice);
    this.position = position;
    const { play, status } = this.play(entry, isLast);
    const luck = interpretLuck(entry, position);
    const action: MoveAction = { player, type: "move", position, play, status, line };
    this.record(luck === undefined ? action : { ...action, luck }, entry);
    this.lastMover = player;
    if (tally(this.position.checkers[player]).pips === 0) this.winner ??= player;
  }

  private play(entry: Roll, isLast: boolean): Pick<MoveAction, "play" | "status"> {
    const { position } = this;
    const { dice, legs, board } = entry;
    if (board) return this.jumpTo(entry, board);
    if (!legs) return { play: "", status: "unplayed" };
    const readings = entry.isIllegal ? [] : legalReadings(position, legs, dice);
    const legal = chooseReading(readings);
    if (!legal && legs.length === 0 && isLast && !entry.isIllegal)
      return { play: "", status: "unplayed" };
    const steps = legal ?? forceLegs(position, legs);
    this.position = positionAfter(position, steps);
    if (legal) return { play: writePlay(steps), status: "legal" };
    const written = writeSteps(legs.map((leg) => ({ ...leg, hit: false }))) || "(no move)";
    const reason = entry.isIllegal
      ? "the file marks it as one"
      : explainRefusal(position, legs, readings).reason;
    this.warn(entry, "illegal-play", `illegal play ${dice.join("")}: ${written}: ${reason}`);
    return { play: writeSteps(steps), status: "illegal" };
  }

  private jumpTo(entry: Roll, checkers: Position["checkers"]): Pick<MoveAction, "play" | "status"> {
    const { position } = this;
    const { player, line, dice } = entry;
    const after = withTurn(position, opponentOf(player), null, checkers);
    this.position = atLine(line, () => checkPosition(after));
    const legs = legsBetween(position.checkers[player], checkers[player]);
    const message = `illegal play of ${dice.join("")}; the game goes on from the board given`;
    this.warn(entry, "illegal-play", message);
    return { play: writeSteps(forceLegs(position, legs)), status: "illegal" };
  }

  private turnCube({ line }: { line: number }, owner: Player | null, factor = 2): void {
    const value = this.position.cube.value * factor;
    if (value > 2 ** LARGEST_CUBE_POWER) {
      throw new InputError("bad-match", `the cube goes to ${value}; the most is 32768`, { line });
    }
    this.position = { ...this.position, cube: { value, owner }, offer: null };
  }

  cubeAction(entry: CubeEntry): void {
    const { player, line } = entry;
    const { offer, cube } = this.position;
    const last = this.actions.at(-1);
    const answersBeaver = last?.type === "beaver" && last.player !== player;
    // SGF writes a beaver as a double in answer to a double, and a take after it.
    const type = entry.type === "double" && (offer || answersBeaver) ? "beaver" : entry.type;
    if (type === "take" && answersBeaver) return;
    if (type === "double") this.offerDouble(entry);
    else if (!offer && !answersBeaver) {
      this.warn(entry, "no-double", `a ${type} with no double before it is left out`);
      return;
    }
    const action = { player, type, position: this.position, line };
    const analysis = entry.analysis ?? (type === "double" ? undefined : this.analysisOfDouble());
    this.record(action, { ...entry, analysis: isBeyondTheRules(action) ? undefined : analysis });
    if (type === "double") this.position = { ...this.position, offer: "double" };
    else if (type === "take") this.turnCube(entry, player);
    else if (type === "beaver") this.turnCube(entry, offer ? player : cube.owner, offer ? 4 : 2);
    else {
      this.winner ??= opponentOf(player);
      // A dropped beaver costs the value before it.
      this.turnCube(entry, cube.owner, offer ? 1 : 0.5);
    }
  }

  /** What judges an answer that the file does not, as GNU Backgammon judges no beaver. */
  private analysisOfDouble(): WrittenAnalysis | undefined {
    const { type, analysis } = this.actions.at(-1) ?? {};
    if (!analysis?.cube || type === "move") return undefined;
    return { plays: [], cube: analysis.cube, chances: analysis.chances, level: analysis.level };
  }

  private offerDouble(entry: CubeEntry): void {
    const { player, value } = entry;
    const { cube, crawford } = this.position;
    if (crawford) this.warn(entry, "illegal-double", "a double in the Crawford game");
    if (cube.owner === opponentOf(player)) {
      this.warn(entry, "illegal-double", "a double by the player who does not own the cube");
    }
    if (value !== undefined && value !== 2 * cube.value) {
      this.warn(
        entry,
        "wrong-cube",
        `the cube is on ${cube.value}, so it goes to ${2 * cube.value}, not ${value}`,
      );
    }
    this.position = withTurn(this.position, player, null);
  }
}
