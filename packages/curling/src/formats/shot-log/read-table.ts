// A log as a table with a shot column.
import { checkOneOf, cleanName, InputError, parseNumber, show } from "@games/internal";
import {
  eachRow,
  findHeader,
  type Header,
  type Row,
  rowsUnder,
  topRows,
} from "@games/internal/table";
import { checkShot } from "../../physics/check-throw";
import { SKILLS } from "../../play/skill";
import { FORMATS, MOST_ENDS, mostPoints } from "../../rules/format-rules";
import { byTeam, TEAMS } from "../../teams";
import type { Shot, Turn, Unit } from "../../types";
import { END, GAME, labelReader, SHOT } from "../labels";
import { speaksOfDoubles } from "../line-scores/recorded-game";
import { asProblem, teamNamed } from "../recorded-end";
import { readShotNumber } from "../stones/stone-table";
import { refuseTooMany } from "../text";
import { hasSlots, positionReader } from "./positions";
import type { RawEnd, RawLog, RawShot, Warn } from "./raw";

const HEADINGS = {
  event: /^(event|competition)( ?id)?$/,
  session: /^(session|draw)( ?(id|no|number))?$/,
  game: GAME,
  end: END,
  shot: SHOT,
  thrower: /^(thrower|throwing team|team code)$/,
  team: /^team( ?id)?$/,
  stone: /^stone( ?(no|number))?$/,
  hammer: /^hammer$/,
  red: /^red (points|score)$/,
  yellow: /^yellow (points|score)$/,
  speed: /^speed$/,
  angle: /^angle$/,
  turn: /^turn$/,
  task: /^(task|shot type)$/,
  grade: /^(grade|accuracy)$/,
  redName: /^red name$/,
  yellowName: /^yellow name$/,
  format: /^format$/,
  scheduledEnds: /^scheduled ends$/,
  noTick: /^no tick$/,
  skill: /^skill$/,
};
// Twice what an end can have, which leaves room for the faults of a diagram.
const MOST_STONES = 32;

type Column = keyof typeof HEADINGS;
type Cells = (column: Column) => string;

function readWhole(cell: string, name: string, most: number, least = 1): number {
  const number = parseNumber(cell) ?? Number.NaN;
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  const reason = `${name} is ${show(cell)}; expected a whole number from ${least} to ${most}`;
  throw new InputError("bad-number", reason, { field: name });
}

function readTurn(cell: string): Turn | undefined {
  if (/^(cw|clockwise)$/i.test(cell)) return "cw";
  return /^(ccw|(counter|anti)[- ]?clockwise)$/i.test(cell) ? "ccw" : undefined;
}

function startGame(cell: Cells, title: string, line: number): RawLog {
  const names = byTeam((team) => cleanName(cell(`${team}Name`)));
  const [format, skill] = [cell("format").toLowerCase(), cell("skill").toLowerCase()];
  return {
    title,
    line,
    ends: new Map(),
    ...((names.red || names.yellow) && { names }),
    ...(format && { format: checkOneOf(format, "format", FORMATS) }),
    ...(skill && { skill: checkOneOf(skill, "skill", SKILLS) }),
    ...(cell("scheduledEnds") && {
      scheduledEnds: readWhole(cell("scheduledEnds"), "scheduled_ends", MOST_ENDS),
    }),
    noTick: !/^(0|no|false)$/i.test(cell("noTick")),
  };
}

function startShot(cell: Cells, number: number, line: number, thrower: string): RawShot {
  const turn = readTurn(cell("turn"));
  const [speed, angle] = [cell("speed"), cell("angle")].map(parseNumber);
  const called = cell("speed") ? checkShot({ team: "red", speed, angle, turn } as Shot) : undefined;
  return {
    number,
    line,
    stones: [],
    thrower,
    called,
    // A number is some other table's code for a task.
    task: /\p{L}/u.test(cell("task")) ? cleanName(cell("task")) : undefined,
    turn: called ? undefined : turn,
    grade: parseNumber(cell("grade").replace("%", "")),
  };
}

function noteEnd(end: RawEnd, cell: Cells): void {
  end.hammer ??= teamNamed(cell("hammer"));
  if (end.points || !TEAMS.some(cell) || TEAMS.some((team) => /^x$/i.test(cell(team)))) return;
  const { red, yellow } = byTeam((team) =>
    readWhole(cell(team) || "0", `${team}_points`, mostPoints("team"), 0),
  );
  if (red > 0 && yellow > 0)
    throw new InputError(
      "impossible-score",
      `end ${end.number} has both teams scoring; only one can`,
    );
  end.points = [red, yellow];
}

/** Statisticians grade from 0 to 4, or in per cent. */
function scaleGrades(games: readonly RawLog[]): void {
  const graded = games
    .flatMap(({ ends }) => [...ends.values()].flatMap(({ shots }) => [...shots.values()]))
    .filter(({ grade }) => grade);
  if (graded.some(({ grade }) => grade! > 4)) return;
  for (const shot of graded) Object.assign(shot, { grade: 25 * shot.grade! });
}

function findLogHeader(text: string): Header<Column> {
  const header = findHeader(topRows(eachRow(text)), HEADINGS, ["shot"]);
  if (header) return header;
  const reason = "found no shots; expected a table with a shot column, or Digital Curling's .dcl2";
  throw new InputError("no-shots", reason);
}

/** The games of a table, with their stones still in its unit. */
export function readLogTable(
  text: string,
  warn: Warn,
): { games: RawLog[]; unit: Unit | undefined } {
  const { row: header, columns, above } = findLogHeader(text);
  const { unit, stonesIn } = positionReader(header, text, warn);
  const columnsOf = (...names: Column[]) => names.map((name) => columns[name] ?? -1);
  const gameOf = labelReader(columnsOf("event", "session", "game"));
  const placeOf = labelReader(columnsOf("end", "shot"));
  const isDoubles = speaksOfDoubles(above.flatMap(({ cells }) => cells).join(" "));
  const throwerColumn = columns.thrower === undefined && hasSlots(header) ? "team" : "thrower";
  const games = new Map<string, RawLog>();
  let shots = 0;

  function addRow(
    game: RawLog,
    row: Row,
    cell: Cells,
    [endCell, shotCell]: readonly string[],
  ): void {
    const { line } = row;
    const endNumber = readWhole(endCell || "1", "end", MOST_ENDS);
    const number = readShotNumber(shotCell!, line);
    if (!game.ends.has(endNumber))
      game.ends.set(endNumber, { number: endNumber, line, shots: new Map() });
    const end = game.ends.get(endNumber)!;
    if (!end.shots.has(number)) {
      shots++;
      end.shots.set(number, startShot(cell, number, line, cell(throwerColumn)));
      noteEnd(end, cell);
    }
    const shot = end.shots.get(number)!;
    const stones = stonesIn(row);
    if (shot.stones.push(...stones) > MOST_STONES) {
      const reason = `end ${endNumber}, shot ${number} has over ${MOST_STONES} stones; tell the games apart with a game column`;
      throw new InputError("too-many-stones", reason);
    }
    if (stones.length === 1 && cell("stone")) {
      shot.numbers ??= [];
      shot.numbers.push(Number(cell("stone")));
    }
  }

  for (const row of rowsUnder(header, text)) {
    const cell: Cells = (name) => row.cells[columns[name] ?? -1] ?? "";
    const { key, labels } = gameOf(row);
    const place = placeOf(row).labels;
    const title = () => labels.filter(Boolean).join(" ");
    try {
      if (!games.has(key)) games.set(key, startGame(cell, title(), row.line));
      if (!games.get(key)!.error) addRow(games.get(key)!, row, cell, place);
    } catch (thrown) {
      games.set(key, {
        title: title(),
        line: games.get(key)?.line ?? row.line,
        ends: new Map(),
        error: asProblem(thrown, row.line),
      });
    }
    refuseTooMany(games.size, "game");
    refuseTooMany(shots, "shot");
  }
  const found = [...games.values()];
  scaleGrades(found);
  return { games: isDoubles ? found.map((game) => ({ format: "doubles", ...game })) : found, unit };
}
