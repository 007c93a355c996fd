// A game as the page's fields hold it.
import { type EndScore, type LineScore, scoreGame } from "@games/curling";
import { attempt, badInput } from "../../work/attempt";
import { readChoice, readWhole, readWords } from "../../work/read-field";
import { type CurlingForm, FORMATS, TEAMS } from "./fields";

export const HAMMERS = { ...TEAMS, unknown: "Not known" };
export const FORFEITS = { "": "Nobody", ...TEAMS };
export const RESULTS = {
  "": "As the ends give it",
  red: "Red won",
  yellow: "Yellow won",
  tie: "A tie",
};

function readEnd(text: string): EndScore {
  if (/^x(-x)?$/i.test(text)) return ["X", "X"];
  const [, red, yellow] = /^(\d+)[-–:](\d+)$/.exec(text) ?? [];
  if (!red)
    throw badInput(`“${text}” is not an end; write red’s points first, as in 0-2, or X`, "ends");
  return [Number(red), Number(yellow)];
}

export function endsText(ends: readonly EndScore[]): string {
  return ends.map((end) => (end[0] === "X" ? "X" : end.join("-"))).join(" ");
}

export function gameFields(game: LineScore) {
  return {
    format: game.format,
    scheduledEnds: String(game.scheduledEnds),
    firstHammer: game.firstHammer ?? "unknown",
    redName: game.names?.red ?? "",
    yellowName: game.names?.yellow ?? "",
    ends: endsText(game.ends),
    powerPlayEnds: game.powerPlayEnds?.join(" ") ?? "",
    forfeitedBy: game.forfeitedBy ?? "",
    result: game.result ?? "",
  };
}

export function scoredGame(values: CurlingForm["values"]) {
  return attempt(() => {
    const format = readChoice(values.format, FORMATS);
    const firstHammer = readChoice(values.firstHammer, HAMMERS);
    const powerPlays = format === "doubles" ? readWords(values.powerPlayEnds) : [];
    const game: LineScore = {
      format,
      scheduledEnds: Number(readWhole(values.scheduledEnds, "scheduledEnds")),
      firstHammer: firstHammer === "unknown" ? null : firstHammer,
      names: {
        red: values.redName.trim() || TEAMS.red,
        yellow: values.yellowName.trim() || TEAMS.yellow,
      },
      ends: readWords(values.ends).map(readEnd),
      powerPlayEnds:
        powerPlays.length > 0
          ? powerPlays.map((end) => Number(readWhole(end, "powerPlayEnds")))
          : undefined,
      forfeitedBy: readChoice(values.forfeitedBy, FORFEITS) || undefined,
      result: readChoice(values.result, RESULTS) || undefined,
    };
    return { game, result: scoreGame(game) };
  });
}
