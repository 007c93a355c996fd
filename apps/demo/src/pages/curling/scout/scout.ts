// The scouting report of an event's files. It runs in a worker.
import {
  kindOfFile,
  type LoggedGame,
  parseLineScores,
  parseShotLog,
  type RecordedGame,
  Scout,
  type ScoutedGame,
  type Skill,
  scoutGame,
} from "@games/curling";
import { attempt, inWords } from "../../../work/attempt";
import { lastOf } from "../../../work/last-of";
import type { OnProgress } from "../../../work/serve";
import { asWarnings, readNotes, remarksOn } from "../files/notes";

interface EventFile {
  readonly name: string;
  readonly text: string;
}

interface Question {
  readonly files: readonly EventFile[];
  /** The document's `notes` field, since the report tells of a book's doubts too. */
  readonly notes: string;
  readonly team: string;
  readonly acrossEvents: boolean;
  readonly skill: Skill | undefined;
}

type FromFile<Game> = readonly [game: Game, file: string];

/** The slow part, which is the same whichever team is asked about. */
function judge({ files, notes: notesText, skill }: Question, onProgress: OnProgress) {
  const notes = readNotes(notesText);
  const scores: FromFile<RecordedGame>[] = [];
  const logs: FromFile<LoggedGame>[] = [];
  const refused = notes.flatMap(({ file = "a file", ...note }) =>
    note.game ? [] : { name: file, message: asWarnings([note])[0]!.message },
  );
  const remarks = files.map(({ name, text }) => {
    const { value, problem } = attempt(() => {
      if (kindOfFile(text) === "shot-log") {
        const log = parseShotLog(text);
        for (const [at, game] of log.games.entries()) {
          const doubts = notes.filter((note) => note.file === name && note.game === at + 1);
          logs.push([{ ...game, warnings: [...doubts, ...(game.warnings ?? [])] }, name]);
        }
        return log;
      }
      const table = parseLineScores(text);
      for (const game of table.games) scores.push([game, name]);
      return table;
    });
    if (problem) refused.push({ name, message: inWords(problem) });
    const { warnings, leftOut } = remarksOn(value);
    return {
      warnings: warnings.map(({ code, message, line }) => ({
        code,
        message: `${name}${line ? `, line ${line}` : ""}: ${message}`,
      })),
      leftOut: leftOut.map((heading) => `${heading} (${name})`),
    };
  });

  const official = new Scout({ skill });
  for (const score of scores) official.addScore(...score);
  const judged = logs.flatMap(([game, name], at): FromFile<LoggedGame | ScoutedGame>[] => {
    onProgress(at, logs.length);
    const { value, problem } = attempt(() =>
      game.error ? game : scoutGame(game, official.optionsFor(game)),
    );
    if (problem) refused.push({ name, message: inWords(problem) });
    return value ? [[value, name]] : [];
  });
  return { scores, judged, refused, remarks };
}

const lastEvent = lastOf<ReturnType<typeof judge>>();

export function scout(question: Question, onProgress: OnProgress) {
  const { files, notes, team, acrossEvents, skill } = question;
  const key = [files.length, skill, notes, ...files.flatMap(({ name, text }) => [name, text])];
  const { scores, judged, refused, remarks } = lastEvent(key, () => judge(question, onProgress));
  function reportOn(only: string | undefined) {
    const gathered = new Scout({ team: only, acrossEvents, skill });
    for (const score of scores) gathered.addScore(...score);
    for (const log of judged) gathered.addLog(...log);
    for (const { name, message } of refused) gathered.reject(name, message);
    return gathered.report();
  }
  const whole = reportOn(undefined);
  // The team may have left with its file.
  const ofTeam = team ? attempt(() => reportOn(team)) : undefined;
  const teams = whole.events.flatMap((event) => event.teams.map(({ name }) => name));
  return {
    report: ofTeam?.value ?? whole,
    teamProblem: ofTeam?.problem,
    teams: [...new Set(teams)].sort((a, b) => a.localeCompare(b)),
    warnings: remarks.flatMap(({ warnings }) => warnings),
    leftOut: remarks.flatMap(({ leftOut }) => leftOut),
  };
}
