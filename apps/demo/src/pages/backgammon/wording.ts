import type { Match, Names, PerPlayer, Player, Position } from "@games/backgammon-render";

export const SEATS = ["bottom", "top"] as const;

export const opponentOf = (player: Player): Player => (player === "top" ? "bottom" : "top");

/** `light` is the field that says who has the light checkers. */
export function colorsOf(light: string): PerPlayer<string> {
  return light === "top" ? { top: "White", bottom: "Black" } : { top: "Black", bottom: "White" };
}

/** A side without a name goes by its colour. */
export function namesOr({ top, bottom }: Names, light: string): PerPlayer<string> {
  const colors = colorsOf(light);
  return { top: top?.trim() || colors.top, bottom: bottom?.trim() || colors.bottom };
}

/** So that whatever the library says of the match has a name for each side. */
export function withNames(match: Match, light: string): Match {
  const games = match.games.map((game) => ({ ...game, players: namesOr(game.players, light) }));
  return { ...match, games, players: namesOr(match.players, light) };
}

/** Who has the next decision: the mover, or whoever must answer an offer. */
export function deciderOf({ turn, offer }: Position): Player {
  return offer && offer !== "beaver" ? opponentOf(turn) : turn;
}

export function describeTurn(position: Position, names: PerPlayer<string>): string {
  const { state, offer, dice } = position;
  const name = names[deciderOf(position)];
  if (state && state !== "not-started") return "The game is over";
  if (offer) return `${name} to take or pass`;
  return dice ? `${name} to play ${dice.join("-")}` : `${name} on roll`;
}

/** Such as `2–1 to 7`, with the score of whoever decides first. */
export function describeStakes(position: Position): string {
  const { score, matchLength, crawford } = position;
  const own = deciderOf(position);
  if (matchLength === 0) return "Money";
  return `${score[own]}–${score[opponentOf(own)]} to ${matchLength}${crawford ? ", Crawford" : ""}`;
}

export const lossText = (loss: number) => loss.toFixed(3);
