// A game as the page's fields hold it.
import { type LineScore, scoreGame } from "@games/curling";
import { attempt } from "../../../work/attempt";
import { readChoice, readWhole, readWords } from "../../../work/read-field";
import { type CurlingValues, FORMATS, TEAMS } from "../fields";
import { endsText, readEnds } from "./ends";

export const HAMMERS = { ...TEAMS, unknown: "Not known" };
export const FORFEITS = { "": "Nobody", ...TEAMS };
export const RESULTS = {
  "": "As the ends give it",
  red: "Red won",
  yellow: "Yellow won",
  tie: "A tie",
};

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

export function scoredGame(values: CurlingValues) {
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
      ends: readEnds(values.ends),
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
