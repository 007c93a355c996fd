// How a table's row gives stones: one to a row, or a whole position as stone_1_x, stone_1_y, ….
import { InputError, parseNumber } from "@games/internal";
import { findHeader, headingKey, type Row, rowsUnder } from "@games/internal/table";
import type { Stone, Team, Unit } from "../../types";
import { readStone, teamNamed } from "../recorded-end";
import { readHeadedRow, refuseBadHeader, STONE_HEADINGS, statedUnit } from "../stones/stone-table";
import { readUnit } from "../units";
import type { Warn } from "./raw";

export interface PositionReader {
  /** The unit that the table states, if it does. */
  readonly unit: Unit | undefined;
  stonesIn(row: Row): Stone[];
}

interface Slot {
  readonly number: number;
  /** What the heading says of its team, such as `red` or `team1`. */
  readonly side: string;
  x?: number;
  y?: number;
  team?: number;
}

const SLOT =
  /^(?:(red|yellow|team ?[012]) ?(?:stone|rock)?|stone|rock) ?(\d{1,2}) ?(x|y|team|colou?r)(?: (\w+))?$/;
const EMPTY = /^(na|nan|null|none|[-–—]?)$/i;
// The results books' own frame, in hundredths of a foot, with y growing toward the thrower.
const BOOK = { pinX: 750, pinY: 800, perFoot: 100, outOfPlay: 4095 };

export const hasSlots = ({ cells }: Row) => cells.some((cell) => SLOT.test(headingKey(cell)));

function findSlots({ cells, line }: Row): { slots: Slot[]; unit: Unit | undefined } {
  const slots = new Map<string, Slot>();
  const units = new Set<Unit | undefined>();
  for (const [column, cell] of cells.entries()) {
    const [, side = "", number, part, unit] = SLOT.exec(headingKey(cell)) ?? [];
    if (!part) continue;
    const key = `${side} ${number}`;
    const slot = slots.get(key) ?? { number: Number(number), side: side.replace(" ", "") };
    slot[part === "x" || part === "y" ? part : "team"] = column;
    if (part === "x" || part === "y") units.add(readUnit(unit, line));
    slots.set(key, slot);
  }
  const partial = [...slots.values()].find(({ x, y }) => x === undefined || y === undefined);
  if (partial) {
    const reason = `stone ${partial.number} has no ${partial.x === undefined ? "x" : "y"} column; expected both x and y`;
    throw new InputError("missing-column", reason, { line });
  }
  if (units.size > 1)
    throw new InputError("wrong-unit", "the headings mix units; give all in one", { line });
  return { slots: [...slots.values()], unit: [...units][0] };
}

/** With no word of colour, the first half of the stones are red's, as in the results books. */
function ownersOf(slots: readonly Slot[], line: number, warn: Warn): (Team | undefined)[] {
  const firstSide = slots.map(({ side }) => side).sort()[0];
  const half = Math.ceil(Math.max(...slots.map(({ number }) => number)) / 2);
  if (slots.some(({ side, team }) => !side && team === undefined))
    warn(
      "teams-assumed",
      `the stones have no colours; took stones 1 to ${half} for red and the rest for yellow`,
      line,
    );
  return slots.map(({ side, number, team }) => {
    if (team !== undefined) return undefined;
    return teamNamed(side) ?? ((side ? side === firstSide : number <= half) ? "red" : "yellow");
  });
}

function isInBookFrame(slots: readonly Slot[], header: Row, text: string): boolean {
  let [isCentred, isAny] = [true, false];
  for (const { cells } of rowsUnder(header, text)) {
    for (const slot of slots) {
      const [x = 0, y = 0] = [slot.x!, slot.y!].map((column) => parseNumber(cells[column] ?? ""));
      if (x < 0 || y < 0) return false;
      if (x === BOOK.outOfPlay) return true;
      isAny ||= x > 0;
      isCentred &&= x === 0 || (Number.isInteger(x) && x > BOOK.perFoot && y > BOOK.perFoot);
    }
    if (!isCentred) return false;
  }
  return isAny;
}

function wideReader(header: Row, text: string, warn: Warn): PositionReader {
  const { slots, unit } = findSlots(header);
  const owners = ownersOf(slots, header.line, warn);
  const isBook = !unit && isInBookFrame(slots, header, text);
  const stonesIn = ({ line, cells }: Row) => {
    const stones = slots.flatMap((slot, at) => {
      const [x = "", y = ""] = [cells[slot.x!], cells[slot.y!]];
      if (EMPTY.test(x) && EMPTY.test(y)) return [];
      const isZero = parseNumber(x) === 0 && parseNumber(y) === 0;
      const team = owners[at] ?? cells[slot.team!];
      return isZero && !team ? [] : [readStone([x, y, team], { line })];
    });
    // Zeros stand for no stone, unless only one has them, which then covers the pin.
    const zeros = stones.filter(({ x, y }) => x === 0 && y === 0);
    const lying =
      isBook || zeros.length > 1 ? stones.filter((stone) => !zeros.includes(stone)) : stones;
    if (!isBook) return lying;
    return lying
      .filter(({ x }) => x !== BOOK.outOfPlay)
      .map(({ x, y, team }) => ({
        x: (x - BOOK.pinX) / BOOK.perFoot,
        y: (BOOK.pinY - y) / BOOK.perFoot,
        team,
      }));
  };
  return { unit: isBook ? "ft" : unit, stonesIn };
}

export function positionReader(header: Row, text: string, warn: Warn): PositionReader {
  if (hasSlots(header)) return wideReader(header, text, warn);
  const found = findHeader([header], STONE_HEADINGS, ["x", "y"]);
  if (!found) {
    const reason =
      "the header has no positions; expected x, y and team, or stone_1_x, stone_1_y and so on";
    throw new InputError("missing-column", reason, { line: header.line, field: "x" });
  }
  refuseBadHeader(found);
  return {
    unit: statedUnit(found, text),
    stonesIn(row) {
      const isEmpty = [found.columns.x!, found.columns.y!].every((at) =>
        EMPTY.test(row.cells[at] ?? ""),
      );
      const stone = isEmpty ? undefined : readHeadedRow(row, found);
      return stone ? [stone] : [];
    },
  };
}
