import { isNackgammon, NACKGAMMON, OPENING, PLAYERS } from "../../rules/board";
import type { Game, Match } from "../../types";
import type { MatchRecord } from "./record";

/** The rule is off if the first game in which one player is a point short is not the Crawford game. */
function hasCrawfordRule({ games, length }: Match): boolean {
  const pointShort = ({ score }: Game) =>
    PLAYERS.filter((player) => score[player] === length - 1).length;
  const first = games.find(pointShort);
  return !first || first.crawford || pointShort(first) > 1;
}

/** The rules that a file has to state for a match. */
export function rulesOf(match: Match): MatchRecord["rules"] {
  const { actions, finalPosition } = match.games[0]!;
  const { checkers, jacoby, beavers, cubeLimit } = actions[0]?.position ?? finalPosition;
  const opening = isNackgammon(checkers) ? NACKGAMMON : OPENING;
  const crawford = match.length > 0 && hasCrawfordRule(match);
  return { crawford, jacoby, beavers, cubeLimit, opening };
}
