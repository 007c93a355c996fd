// An eXtreme Gammon file as a match. The tables give each field's offset in its record.
import { cleanName } from "@games/internal";
import { LARGEST_CUBE_POWER } from "../../rules/check-position";
import type { PerPlayer } from "../../types";
import {
  type CubeEntry,
  checkPlayCount,
  type GameRecord,
  joinComments,
  type MatchRecord,
  openingOf,
} from "../record/record";
import {
  boardOf,
  countCandidates,
  isDoubled,
  readAnswers,
  readCubeDecision,
  readRoll,
} from "./actions";
import { damaged } from "./archive";
import { readRecords, type XgRecord } from "./records";

const MATCH = {
  length: 92,
  variation: 96,
  crawford: 100,
  jacoby: 101,
  beavers: 102,
  date: 128,
  version: 552,
  comments: [576, 580],
  cubeLimit: 612,
};
/** Texts that files before version 24 have in a Western encoding alone, or not at all. */
const TEXTS = {
  top: { wide: 880, short: 9 },
  bottom: { wide: 1138, short: 50 },
  Event: { wide: 622, short: 136 },
  Site: { wide: 1396 },
  Round: { wide: 1654 },
};
const GAME = {
  topScore: 12,
  bottomScore: 16,
  crawford: 20,
  comments: [56, 60],
  automaticDoubles: 64,
};
const GAME_END = { winner: 24, points: 28 };
const FIRST_VERSION_WITH = { cubeLimit: 8, wideTexts: 24, automaticDoubles: 26 };
const MONEY = 99_999;
const VARIATIONS = ["Backgammon", "Nackgammon"];
/** Dates count days from 30 December 1899. */
const DAYS_BEFORE_1970 = 25_569;
const DAY_MS = 86_400_000;

function textOf(header: XgRecord, { wide, short }: { wide: number; short?: number }): string {
  const hasWide = header.int32(MATCH.version) >= FIRST_VERSION_WITH.wideTexts;
  return cleanName(
    (hasWide && header.wideText(wide)) || (short ? header.shortText(short) : ""),
  ).trim();
}

function dateOf(header: XgRecord): string {
  const days = header.double(MATCH.date);
  return days > 1
    ? (new Date((days - DAYS_BEFORE_1970) * DAY_MS).toJSON()?.slice(0, 10) ?? "")
    : "";
}

function commentsOf(record: XgRecord, offsets: readonly number[]): string | undefined {
  return joinComments(...offsets.map((at) => record.comment(at)));
}

export function readPlayers(header: XgRecord): PerPlayer<string> {
  return { top: textOf(header, TEXTS.top), bottom: textOf(header, TEXTS.bottom) };
}

export function readHeader(header: XgRecord): Omit<MatchRecord, "games"> {
  const length = header.int32(MATCH.length);
  const variation = header.int32(MATCH.variation);
  const limit = header.int32(MATCH.cubeLimit);
  const hasLimit = header.int32(MATCH.version) >= FIRST_VERSION_WITH.cubeLimit;
  return {
    length: length === MONEY ? 0 : length,
    rules: {
      crawford: header.flag(MATCH.crawford),
      jacoby: header.flag(MATCH.jacoby),
      beavers: header.flag(MATCH.beavers),
      cubeLimit: hasLimit && limit > 0 && limit <= LARGEST_CUBE_POWER ? 2 ** limit : undefined,
      opening: openingOf(VARIATIONS[variation] ?? `number ${variation}`, header.line),
    },
    tags: [
      ["EventDate", dateOf(header)],
      ...(["Event", "Site", "Round"] as const).map(
        (name) => [name, textOf(header, TEXTS[name])] as const,
      ),
    ],
    comment: commentsOf(header, MATCH.comments),
    warnings: [],
  };
}

export function readGameStart(record: XgRecord): GameRecord {
  return {
    line: record.line,
    score: { top: record.int32(GAME.topScore), bottom: record.int32(GAME.bottomScore) },
    crawford: record.flag(GAME.crawford),
    comment: commentsOf(record, GAME.comments),
    entries: [],
  };
}

/** The cube's value after a game's automatic doubles. */
export function readStake(header: XgRecord, game: XgRecord): number {
  const hasField = header.int32(MATCH.version) >= FIRST_VERSION_WITH.automaticDoubles;
  const isMoney = header.int32(MATCH.length) === MONEY;
  const count = hasField && isMoney ? game.int32(GAME.automaticDoubles) : 0;
  if (count < 0 || count > LARGEST_CUBE_POWER)
    damaged(`a game has ${count} automatic doubles`, game.line);
  return 2 ** count;
}

export function readXgMatch(file: Uint8Array): MatchRecord {
  const [header, ...records] = readRecords(file);
  checkPlayCount(records.reduce((sum, record) => sum + countCandidates(record), 0));
  const players = readPlayers(header!);
  const match = readHeader(header!);
  const games: GameRecord[] = [];
  let stake = 1;
  // A cube record comes before each roll, and waits here unless it is a double.
  let notDoubled: CubeEntry | undefined;
  for (const record of records) {
    const { type, line } = record;
    if (type === "game") {
      games.push({ ...readGameStart(record), players });
      stake = readStake(header!, record);
    }
    if (!type || type === "match") continue;
    const { entries } = games.at(-1) ?? damaged("it has moves before any game", line);
    const decision = type === "cube" ? readCubeDecision(record) : undefined;
    if (decision && isDoubled(record)) {
      const answers = readAnswers(record, decision, match.rules.beavers);
      entries.push(boardOf(record, stake), decision, ...answers);
    } else if (type === "move") entries.push(boardOf(record, stake), readRoll(record, notDoubled));
    else if (type === "game-end" && record.int32(GAME_END.winner) !== 0) {
      const points = Math.max(record.int32(GAME_END.points), 0);
      entries.push({ type: "win", player: record.player(GAME_END.winner), line, points });
    }
    notDoubled = decision && !isDoubled(record) ? decision : undefined;
  }
  if (games.length === 0) damaged("it has no games");
  return { ...match, games };
}
