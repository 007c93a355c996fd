// A log as a table with a shot column.
import { InputError, parseNumber } from "@games/internal";
import type { Statement } from "@games/internal/columns";
import type { Row, Table } from "@games/internal/table";
import { checkShot } from "../../physics/check-throw";
import { MOST_ENDS, mostPoints } from "../../rules/format-rules";
import { byTeam, TEAMS } from "../../teams";
import type { Shot } from "../../types";
import { labelReader, nameOf, refuseTooManyLabels } from "../labels";
import { formatIn } from "../line-scores/titles";
import { asProblem, teamNamed } from "../recorded-end";
import { readShotNumber } from "../stones/positions";
import { refuseTooMany } from "../text";
import { saysYes } from "../yes-no";
import { type LogHeader, type LogRole, readLogHeader } from "./columns";
import { type Cells, readName, readWhole, startGame } from "./game-cells";
import type { RawEnd, RawLog, RawShot } from "./raw";

// Twice what an end can have, which leaves room for the faults of a diagram.
const MOST_STONES = 32;

function startShot(cell: Cells, number: number, line: number, header: LogHeader): RawShot {
  const turn = header.turnOf(cell("turn"));
  const [speed, angle] = [cell("speed"), cell("angle")].map(parseNumber);
  const called = cell("speed") ? checkShot({ team: "red", speed, angle, turn } as Shot) : undefined;
  return {
    number,
    line,
    stones: [],
    thrower: cell("thrower"),
    player: readName(cell("player")),
    called,
    task: header.taskOf(cell("task")),
    turn: called ? undefined : turn,
    grade: header.gradeOf(cell("grade")),
    isDoubtful: saysYes(cell("doubtful")),
  };
}

function noteEnd(end: RawEnd, cell: Cells): void {
  end.hammer ??= teamNamed(cell("hammer"));
  if (end.points || !TEAMS.some(cell)) return;
  end.isUnplayed = TEAMS.some((team) => /^x$/i.test(cell(team)));
  if (end.isUnplayed) return;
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

/** The games of a table, with their stones still in its frame. */
export function readLogTable(
  table: Table,
  statements: readonly Statement[],
): { games: RawLog[]; header: LogHeader } {
  const header = readLogHeader(table, statements);
  const { rows, stonesIn, frame } = header.positions;
  const columns = header.mapping.indexes();
  const columnsOf = (...roles: LogRole[]) => roles.map((role) => columns[role] ?? -1);
  const { hasShotIds } = header;
  const gameOf = labelReader(columnsOf("event", "session", "game"));
  const placeOf = labelReader(columnsOf("end", "shot"));
  const places = columnsOf("event", "session", "game", "end", "shot").filter((at) => at >= 0);
  refuseTooManyLabels(table, header.mapping.header, places, "shot");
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
      game.ends.set(endNumber, { number: endNumber, line, hasShotIds, shots: new Map() });
    const end = game.ends.get(endNumber)!;
    if (!end.shots.has(number)) {
      shots++;
      end.shots.set(number, startShot(cell, number, line, header));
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

  for (const row of rows()) {
    const cell: Cells = (name) => row.cells[columns[name] ?? -1] ?? "";
    const labels = gameOf(row);
    const { key } = labels;
    const place = placeOf(row).labels;
    const title = () => nameOf(labels);
    try {
      if (!games.has(key)) games.set(key, startGame(cell, title(), labels.labels[0]!, row.line));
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
  // The table's title governs the games whose own do not say.
  const isEventDoubles = formatIn(frame.title) === "doubles";
  const isDoubles = ({ title = "" }: RawLog) => isEventDoubles && !formatIn(title);
  return {
    games: found.map((game) => (isDoubles(game) ? { format: "doubles", ...game } : game)),
    header,
  };
}
