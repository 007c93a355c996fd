// What the list of documents calls each kind.
import { type GameResult, measureEnd } from "@games/curling";
import { plural } from "@games/internal/numbers";
import { grouped } from "../../ui/format";
import { attempt } from "../../work/attempt";
import type { CurlingValues } from "./fields";
import { readFrame } from "./files/frame";
import { readStones } from "./files/readers";
import { scoredGame } from "./game/line-score";
import { playedGame } from "./play/played-game";
import { scoreInWords, totalsInWords } from "./wording";

/** In characters. A longer text is a file of many ends. */
export const LONGEST_END = 2000;

const sizeOf = (text: string) => `${grouped(Math.ceil(text.length / 1000))} KB`;

export function titleOfEnd({ stones: text, unit, yAxis }: CurlingValues): string {
  if (text.length > LONGEST_END) return `A file of ends, ${sizeOf(text)}`;
  const title = attempt(() => {
    const end = measureEnd(readStones(text, readFrame(unit, yAxis)).ends[0]!.stones);
    return `${scoreInWords(end)}, of ${plural(end.ranked.length, "stone")}`;
  });
  return title.value ?? "";
}

const after = (result: GameResult, count: string) => `${totalsInWords(result)} after ${count}`;

export function titleOfGame(values: CurlingValues): string {
  const { game, result } = scoredGame(values).value ?? {};
  if (!game || !result) return "";
  return after(result, plural(game.ends.filter(([red]) => red !== "X").length, "end"));
}

export function titleOfPlay(values: CurlingValues): string {
  const game = playedGame(values).value;
  if (!game) return "";
  return after(game.result, plural(game.ends.flatMap(({ shots }) => shots).length, "stone"));
}

export function titleOfLog({ shotLog }: CurlingValues): string {
  return shotLog ? `A shot log, ${sizeOf(shotLog)}` : "";
}
