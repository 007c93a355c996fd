// In SGF and in the text export each game has a heading of its own, so the files of two matches
// that are joined look like one match, but for what their headings say.
import { InputError, show } from "@games/internal";
import { PLAYERS } from "../../rules/board";
import type { PerPlayer } from "../../types";
import type { GameRecord, MatchRecord } from "./record";

/** A game, with what its heading says of its match. */
export interface HeadedGame extends GameRecord {
  players: PerPlayer<string>;
  readonly length: number | undefined;
  readonly tags: MatchRecord["tags"];
}

function factsOf({ players, length, tags }: HeadedGame): MatchRecord["tags"] {
  const names = PLAYERS.map((player) => players[player]).filter(Boolean);
  return [["players", names.join(" v ")], ["length", String(length ?? "")], ...tags];
}

function refuse({ line }: HeadedGame, sign: string): never {
  const reason = `a second match starts here, with ${sign}; give one match at a time`;
  throw new InputError("several-matches", reason, { line });
}

/** A heading may leave a fact out, but may not contradict an earlier one. */
export function checkOneMatch(games: readonly HeadedGame[]): void {
  const known = new Map<string, string>();
  const starts = new Set<string>();
  for (const game of games) {
    for (const [name, value] of factsOf(game).filter(([, text]) => text)) {
      const earlier = known.get(name) ?? value;
      if (value !== earlier)
        refuse(game, `the ${name.toLowerCase()} ${show(value)} after ${show(earlier)}`);
      known.set(name, value);
    }
    // A transcriber may give two games one number, but not at one score.
    const start = JSON.stringify([game.number, game.score]);
    if (game.number && starts.has(start)) refuse(game, `another game ${game.number}`);
    starts.add(start);
  }
}
