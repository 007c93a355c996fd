// The games of a batch, each once: a copy is left out, and a log is joined to its line score.
import { InputError, type Warning } from "@games/internal";
import type { RecordedGame } from "../formats/line-scores/recorded-game";
import { swapColors } from "../line-score/line-score";
import type { Skill } from "../play/skill";
import { isAboutPoints } from "../review/choose-game";
import { positionOf } from "../review/totals";
import { byTeam, TEAMS } from "../teams";
import type { LineScore, Team } from "../types";
import { type Doubt, Doubts, groupingWarnings } from "./doubts";
import { LogIndex } from "./log-index";
import {
  type Competition,
  competitionKey,
  describePlace,
  keyOf,
  type Outline,
  outlineOfLog,
  outlineOfScore,
} from "./outline";
import { type Match, ScoreIndex } from "./score-index";
import type { ScoutedGame } from "./scout-game";
import { isOutOfRange, ShotTally } from "./shot-tally";
import { type CountedGame, courseOfLog, courseOfScore } from "./team-figures";
import type { GamePlace, LeftOut } from "./types";

interface Scored extends Outline {
  readonly score: LineScore;
}

/** A counted game, with what is in doubt about it and any game that it may be a copy of. */
interface Entry extends CountedGame {
  readonly doubts: readonly Doubt[];
  readonly twin?: GamePlace | undefined;
}

interface Unlogged {
  readonly scored: Scored;
  readonly twin: GamePlace | undefined;
}

type OnLeftOut = (game: GamePlace, code: LeftOut["code"], message: string) => void;

const sourceKey = (game: Outline) => `${game.file}\n${competitionKey(game)}`;
/** Of two copies, the one with the names counts, or else the one with the first hammer. */
const detailOf = ({ teams, score }: Scored) =>
  2 * Number(teams !== null) + Number(Boolean(score.firstHammer));
const when = (isSo: unknown, doubt: Doubt) => (isSo ? [doubt] : []);

export class GameLedger {
  /** The standards that the shots were held to. */
  readonly skills = new Set<Skill>();
  private readonly scores = new ScoreIndex<Scored>();
  private readonly logs = new LogIndex();
  /** In the order of the files. A line score is settled last, unless a log joins it. */
  private readonly games = new Map<Outline, Entry | Unlogged>();
  private readonly tallies = new Map<string, ShotTally>();
  /** For the line scores of one file and event, the competitions that their logs have shown. */
  private readonly shown = new Map<string, Map<string, Competition>>();
  private readonly wanted: string | undefined;
  private readonly leaveOut: OnLeftOut;

  /** `wanted` is the key of the only team whose players are tallied. */
  constructor(wanted: string | undefined, leaveOut: OnLeftOut) {
    this.wanted = wanted;
    this.leaveOut = leaveOut;
  }

  addScore(score: RecordedGame, file: string | null): void {
    if (this.skills.size > 0)
      throw new InputError(
        "out-of-order",
        "a line score came after a log; add the line scores first, since the shots are judged by them",
      );
    const game = Object.assign(outlineOfScore(score, file), { score });
    if (game.nets.length === 0 && !courseOfScore(score).result) {
      this.leaveOut(game, "not-played", "it has no ends and no result");
      return;
    }
    const original = this.scores.originalOf(game);
    if (!original) {
      this.games.set(game, { scored: game, twin: this.scores.namesakeOf(game) });
      this.scores.add(game);
    } else if (detailOf(game) > detailOf(original)) {
      this.leaveOutCopy(original, game);
      this.scores.merge(original, game, game);
    } else {
      this.leaveOutCopy(game, original);
      this.scores.merge(original, game, original);
    }
  }

  scoreOf(log: Outline): Match<Scored> | undefined {
    return this.scores.find(log);
  }

  addLog(log: ScoutedGame, file: string | null): void {
    const outline = outlineOfLog(log, file);
    const original = this.logs.add(log, outline);
    if (original) {
      this.leaveOutCopy(outline, original);
      return;
    }
    const match = this.scoreOf(outline);
    const isJoined = match?.isSure && "scored" in this.games.get(match.game)!;
    const game = isJoined ? this.join(outline, log, match) : alone(outline, log, match?.game);
    this.skills.add(log.skill);
    this.games.set(isJoined ? match.game : outline, {
      ...game,
      doubts: [...game.doubts, ...doubtsAboutShots(log)],
      players: byTeam((team) => this.tally(game, log, team)),
    });
  }

  /** Every game, and what must be said of those that the wanted team played. */
  close(): { games: CountedGame[]; warnings: Warning[] } {
    const games = [...this.games.values()].map((game) =>
      "scored" in game ? this.settle(game) : game,
    );
    const own = games.filter((game) => TEAMS.some((team) => this.isWanted(game, team)));
    const doubts = new Doubts();
    for (const game of own) {
      const codes = [
        ...game.doubts,
        ...when(!game.result, "undecided"),
        ...when(game.hammers.includes(null), "no-hammer"),
        ...when(!game.teams, "no-names"),
      ];
      for (const code of codes)
        doubts.add(code, game, code === "may-be-copy" ? game.twin : undefined);
    }
    return { games, warnings: [...doubts.warnings(), ...groupingWarnings(own)] };
  }

  /** A line score takes the event that the logs of its file's other games agree on. */
  private settle({ scored, twin }: Unlogged): Entry {
    const [shown, other] = this.shown.get(sourceKey(scored))?.values() ?? [];
    const { event, gender, format } = shown && !other ? shown : scored;
    const doubts = [...when(event !== scored.event, "event-assumed"), ...when(twin, "may-be-copy")];
    const { file, line, title, teams, score } = scored;
    const course = courseOfScore(format === score.format ? score : { ...score, format });
    // Spelt out, since a spread takes several times the memory for each of many games.
    const { names, result, nets, hammers, firstHammer } = course;
    return {
      file,
      line,
      title,
      event,
      gender,
      format,
      teams,
      names,
      result,
      nets,
      hammers,
      firstHammer,
      doubts,
      twin,
    };
  }

  private isWanted(game: CountedGame, team: Team): boolean {
    return this.wanted === undefined || keyOf(game.names[team]) === this.wanted;
  }

  private leaveOutCopy(game: Outline, original: Outline): void {
    this.leaveOut(game, "copy", `it is the same game as ${describePlace(original)}`);
  }

  /** The line score gives the points and the names, and the log whatever that does not say. */
  private join(outline: Outline, log: ScoutedGame, { game, isSwapped }: Match<Scored>): Entry {
    const score = isSwapped ? swapColors(game.score) : game.score;
    const { format } = outline;
    const competition = {
      event: outline.event ?? game.event,
      gender: outline.gender ?? game.gender,
      format,
    };
    const shown = this.shown.get(sourceKey(game)) ?? new Map();
    this.shown.set(sourceKey(game), shown.set(competitionKey(competition), competition));
    const course = courseOfScore({
      ...score,
      format,
      names: game.teams ? score.names! : log.lineScore.names!,
      firstHammer: score.firstHammer ?? log.lineScore.firstHammer,
    });
    const differs = course.nets.some((net, at) => (outline.nets[at] ?? net) !== net);
    const doubts = ["joined" as const, ...when(differs, "points-differ")];
    return { ...outline, ...competition, ...course, teams: game.teams ?? outline.teams, doubts };
  }

  private tally(game: CountedGame, log: ScoutedGame, team: Team): ShotTally[] {
    if (!this.isWanted(game, team)) return [];
    const squad = `${competitionKey(game)}\n${keyOf(game.names[team])}`;
    const players = new Set<ShotTally>();
    for (const shot of log.ends.flatMap(({ shots }) => shots.filter((own) => own.team === team))) {
      const position = positionOf(shot.number, log.format);
      const key = shot.player ? keyOf(shot.player) : `#${position}`;
      const tally = this.tallies.get(`${squad}\n${key}`) ?? new ShotTally(shot.player || null, key);
      this.tallies.set(`${squad}\n${key}`, tally);
      tally.add(shot, position);
      players.add(tally);
    }
    for (const tally of players) tally.games++;
    return [...players];
  }
}

function doubtsAboutShots({ ends, warnings }: ScoutedGame): Doubt[] {
  const has = (...codes: string[]) => warnings.some(({ code }) => codes.includes(code));
  return [
    ...when(has("missing-end", "unreadable-page"), "part-missing"),
    ...when(has("turns-assumed"), "turns-assumed"),
    ...when(
      ends.some(({ shots }) => shots.some(isOutOfRange)),
      "bad-grade",
    ),
  ];
}

/** A log with no line score, or with only a `twin` that may be its own. */
function alone(outline: Outline, log: ScoutedGame, twin: Outline | undefined): Entry {
  const { isConceded, ...course } = courseOfLog(log);
  const doubts = [
    ...when(twin, "may-be-copy"),
    ...when(log.warnings.some(isAboutPoints), "score-from-stones"),
    ...when(isConceded, "conceded-assumed"),
  ];
  return { ...outline, ...course, doubts, twin };
}
