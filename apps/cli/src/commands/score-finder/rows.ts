// Cards as chunks of text for `writeOutput`.
import { formatCsv } from "@games/internal";
import type { Scorecard, ScorecardList } from "@games/score-finder";
import { startProgress } from "../../io/messages";
import type { Format } from "./format";

const ROWS_PER_CHUNK = 10_000;
const LINE_FEED = 0x0a;
const COMMA = 0x2c;

function jsonOpening({ columns, count }: ScorecardList): string {
  return `{"columns":${JSON.stringify(columns)},"count":"${count}","cards":[`;
}

/** A stretch of the cards in `all`. Progress is shown unless it would mix with the rows. */
export function* listText(
  cards: ScorecardList,
  all: ScorecardList,
  format: Format,
  isTerminal: boolean,
): Iterable<string | Uint8Array> {
  const options = {
    reuseBuffer: true,
    onProgress: isTerminal ? undefined : startProgress("listing"),
  };
  if (format !== "json") return yield* cards.bytes({ ...options, format });

  yield jsonOpening(all);
  if (cards.count > 0n) {
    // JSON Lines with a comma for each line's end make an array, but for the last line.
    for (const block of cards.slice(0, cards.count - 1n).bytes({ ...options, format: "jsonl" })) {
      for (let at = 0; at < block.length; at++) if (block[at] === LINE_FEED) block[at] = COMMA;
      yield block;
    }
    yield JSON.stringify(cards.at(cards.count - 1n));
  }
  yield "]}\n";
}

/** Cards drawn from `all`, in the same formats. */
export function* sampleText(
  cards: readonly Scorecard[],
  all: ScorecardList,
  format: Format,
): Iterable<string> {
  if (format === "json") return yield `${jsonOpening(all)}${JSON.stringify(cards).slice(1)}}\n`;

  const shots = cards[0]?.reduce((sum, hits) => sum + hits) ?? 0;
  const width = Math.max(...[shots, ...all.columns].map((cell) => String(cell).length));
  const line = (row: readonly (string | number)[]) => {
    if (format === "csv") return formatCsv([row]);
    if (format === "jsonl") return `${JSON.stringify(row)}\n`;
    return `${row.map((cell) => String(cell).padStart(width)).join("  ")}\n`;
  };
  if (format !== "jsonl") yield line(all.columns);
  for (let start = 0; start < cards.length; start += ROWS_PER_CHUNK) {
    yield cards
      .slice(start, start + ROWS_PER_CHUNK)
      .map(line)
      .join("");
  }
}
