import { formatCell, type Game } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import { capitalised } from "../../../ui/format";
import { JobStatus } from "../../../ui/job-status";
import { Notice } from "../../../ui/notice";
import { lastCell } from "../board/board";
import { choiceName, placeName, resultName, turnName } from "../wording";
import { type Hints, hintInWords } from "./hints";
import type { Bot } from "./use-bot";
import type { Turn } from "./use-turn";

interface Props {
  readonly game: Game;
  readonly news: string;
  readonly turn: Turn;
  readonly hints: Hints;
  readonly bot: Bot;
}

function promptOf({ game, turn, bot }: Props): string {
  if (bot.isBotsTurn) return bot.isPaused ? "It waits for Resume." : "Thinking…";
  if (!game.tileInHand) return "Which tile was drawn?";
  const { length } = turn.cells;
  return `The tile fits in ${plural(length, "place")}. Tap ${length === 1 ? "it" : "one"}.`;
}

/** What is so at this moment of a game. */
export function TurnLine(props: Props) {
  const { game, news, turn, hints, bot } = props;
  const { move } = turn;
  if (game.isOver) {
    return (
      <p>
        <strong class="headline">{resultName(game)}.</strong> {news}
      </p>
    );
  }
  const problem = bot.problem ?? (move ? undefined : hints.job.problem);
  if (problem) return <Notice problem={problem} />;
  if (hints.job.status === "running") return <JobStatus job={hints.job} doing="Finding a hint" />;
  if (!move) {
    return (
      <p>
        {game.moves.length > 0 && (
          <span class="visually-hidden">
            The last tile went to {formatCell(...lastCell(game))}.{" "}
          </span>
        )}
        <strong>{turnName(game)}.</strong> {`${news} ${promptOf(props)}`.trim()}
      </p>
    );
  }
  const place = <span class="visually-hidden">{placeName(move)}. </span>;
  const choice = `${capitalised(choiceName(game, move))}.`;
  if (hints.shown) {
    return (
      <p>
        <span class="badge fine">
          Hint {hints.at + 1} of {hints.all.length}
        </span>{" "}
        {place}
        {choice} {hintInWords(hints.shown)}
      </p>
    );
  }
  return (
    <p>
      {place}
      <strong>{choice}</strong> {turn.canTurn && "Tap the tile to turn it. "}
      {turn.spots.length > 0 && !move.spot && "Tap a dot to put a figure there. "}
      {turn.recall && !move.recall && "Tap the abbot to recall him. "}
      Place ends your turn.
    </p>
  );
}
