// The bar under the board: the tile, the figures and the buttons of a turn.
import { type FigureName, type Game, renderFigure, renderTile } from "@games/carcassonne";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/buttons";
import { capitalised } from "../../../ui/format";
import { Icon } from "../../../ui/icon";
import { Picture } from "../../../ui/picture";
import type { Sitting } from "../sitting";
import { FIGURE_NAMES } from "../wording";
import type { Hints } from "./hints";
import type { Bot } from "./use-bot";
import type { Turn } from "./use-turn";

export function figuresOf({ supplies }: Game): FigureName[] {
  return (Object.keys(FIGURE_NAMES) as FigureName[]).filter((name) => name in supplies[0]!);
}

/** A player's figures in hand. Each tap on one takes it to its next spot on the tile. */
export function Figures({ game, player, turn }: { game: Game; player: number; turn: Turn }) {
  const { move, recall } = turn;
  return figuresOf(game).map((figure) => {
    const count = game.supplies[player]![figure];
    const isRecall = figure === "abbot" && recall !== undefined;
    const name = isRecall
      ? "Recall the abbot"
      : `${capitalised(FIGURE_NAMES[figure])}, ${count} left`;
    const toggleRecall = () => (move?.recall ? turn.removeFigure() : turn.choose(recall!));
    return (
      <Button
        key={figure}
        pressed={isRecall ? move?.recall === true : turn.figure === figure}
        disabled={!isRecall && !turn.canPlace(figure)}
        onClick={isRecall ? toggleRecall : () => turn.stepFigure(figure)}
      >
        <span
          class={count === 0 && !isRecall ? "figure-face spent" : "figure-face"}
          title={name}
          aria-hidden="true"
        >
          <Picture svg={renderFigure(player, { figure })} />
          {isRecall ? <Icon name="undo" /> : count}
        </span>
        <span class="visually-hidden">{name}</span>
      </Button>
    );
  });
}

interface Props {
  readonly sitting: Sitting;
  readonly turn: Turn;
  readonly hints: Hints;
  readonly bot: Bot;
  /** Whether only bots are left to play. */
  readonly isWatched: boolean;
  /** The figures, where they are few enough for this row. */
  readonly children: ComponentChildren;
}

/** On a bot's turn the buttons stay in place, so that the keyboard keeps its focus. */
export function TurnBar({ sitting, turn, hints, bot, isWatched, children }: Props) {
  const { isBotsTurn, isPaused } = bot;
  const { move, rotation } = turn;
  return (
    <>
      <Button label="Rotate" disabled={isBotsTurn} onClick={turn.rotate}>
        <Picture
          class="tile-in-hand"
          svg={renderTile(sitting.game.tileInHand!.tile, { rotation })}
        />
        <Icon name="rotate" />
      </Button>
      {children}
      <span class="previous-place">
        <Button label="Previous place" disabled={isBotsTurn} onClick={() => turn.stepCell(-1)}>
          <Icon name="left" />
        </Button>
      </span>
      <Button label="Next place" disabled={isBotsTurn} onClick={() => turn.stepCell(1)}>
        <Icon name="right" />
      </Button>
      <Button disabled={isBotsTurn || hints.job.status === "running"} onClick={hints.next}>
        {hints.shown ? "Next hint" : "Hint"}
      </Button>
      {isPaused || isWatched ? (
        <Button primary once onClick={() => bot.setPaused(!isPaused)}>
          {isPaused ? "Resume" : "Pause"}
        </Button>
      ) : (
        <Button
          primary
          once
          label="Place the tile"
          disabled={!move}
          onClick={() => sitting.act((next) => next.play(move!))}
        >
          Place
        </Button>
      )}
    </>
  );
}
