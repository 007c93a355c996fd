import type { Game } from "@games/carcassonne";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Stage } from "../../../ui/stage";
import { useMedia } from "../../../ui/use-media";
import { Board, lastCell } from "../board/board";
import { Frame, GainMarks, WarningsNote } from "../board/marks";
import type { Subject } from "../board/use-camera";
import { COSTLIEST } from "../fields";
import { newsOf } from "../news";
import { useInspection } from "../panel/inspection";
import { Settings, Warnings } from "../panel/settings";
import type { Sitting } from "../sitting";
import { hasResigned, tilesLeftName } from "../wording";
import { GameButtons } from "./game-buttons";
import { HintList, useHints } from "./hints";
import { ScoreStrip } from "./score-strip";
import { useTilePicker } from "./tile-picker";
import { Figures, figuresOf, TurnBar } from "./turn-bar";
import { TurnLine } from "./turn-line";
import { TurnMarks } from "./turn-marks";
import { useBot } from "./use-bot";
import { type Turn, useTurn } from "./use-turn";

const DEALT =
  "This game came without its deck, so the rest of the tiles were shuffled anew. They are not in the order that its players would have drawn them.";
const LACKS_DECK = "Its deck is not known, so this tile and the rest come from a new shuffle.";
// The pixels that a tile needs for a spot on it to be picked.
const CLOSE_UP = { finger: 110, mouse: 70 };
// A hint's reason speaks of what lies around it, so more of that must show.
const HINT_TILE_PIXELS = 56;

function subjectOf(game: Game, { move, spots }: Turn, closeUp: number): Subject {
  if (game.isOver) return { cells: [] };
  if (!move) return { cells: [lastCell(game)] };
  return { cells: [[move.x, move.y]], closeUp: spots.length > 0 ? closeUp : undefined };
}

export function PlayView({ sitting }: { sitting: Sitting }) {
  const { form, game, seats } = sitting;
  const people = [...seats.keys()].filter((at) => seats[at] === "person" && !hasResigned(game, at));
  const turn = useTurn(game);
  const hints = useHints(game, turn);
  const bot = useBot(sitting);
  const picker = useTilePicker(game, (kind) => sitting.act((next) => next.draw(kind)));
  const news = useMemo(() => newsOf(game, people), [game, people.join()]);
  const { scene, end, lists } = useInspection(game);
  useLayoutEffect(() => void (turn.move && end()), [turn.move]);
  // A link that names no move means the last, but a review that is reached from here starts at the worst.
  useLayoutEffect(() => void (form.values.move || form.amend({ move: COSTLIEST })), []);
  const pointer = useMedia("(pointer: coarse)") ? "finger" : "mouse";
  const closeUp = hints.shown ? HINT_TILE_PIXELS : CLOSE_UP[pointer];

  const { move } = turn;
  const marks = (
    <>
      {!bot.isBotsTurn && <TurnMarks turn={turn} />}
      {hints.shown && <Frame move={hints.shown.move} label="Hint" tone="advice" />}
      {!move && <GainMarks gains={news.gains} />}
    </>
  );
  const notes = (
    <>
      {!game.isOver && <span>{tilesLeftName(game)}</span>}
      {sitting.isDealt && <span class="odd">Not the original deck</span>}
      <WarningsNote count={sitting.warnings.length} />
    </>
  );
  const board = (
    <Board
      game={game}
      highlights={{
        lastMove: true,
        ...(scene?.highlights ?? (move ? { preview: move } : { feature: news })),
      }}
      subject={scene?.subject ?? { ...subjectOf(game, turn, closeUp), isCentered: !!hints.shown }}
      notes={notes}
    >
      {scene?.marks ?? marks}
    </Board>
  );

  // While a bot thinks, the bar keeps the figures of the person who waits.
  const holder = bot.isBotsTurn ? (people[0] ?? game.player) : game.player;
  const figures = game.tileInHand && <Figures game={game} player={holder} turn={turn} />;
  const hasFigureRow = figures && figuresOf(game).length > 1;
  const actions = game.isOver ? (
    <>
      <Button once onClick={sitting.rematch}>
        Rematch
      </Button>
      <Button primary onClick={() => form.show("review")}>
        Review the game
      </Button>
    </>
  ) : (
    (picker?.filter ?? (
      <TurnBar
        sitting={sitting}
        turn={turn}
        hints={hints}
        bot={bot}
        isWatched={people.length === 0}
      >
        {!hasFigureRow && figures}
      </TurnBar>
    ))
  );

  return (
    <Stage
      score={<ScoreStrip game={game} />}
      board={board}
      line={
        <div>
          {scene?.line ?? (
            <TurnLine
              game={game}
              news={sitting.lacksDeck ? `${news.text} ${LACKS_DECK}` : news.text}
              turn={turn}
              hints={hints}
              bot={bot}
            />
          )}
        </div>
      }
      controls={picker?.tiles ?? (hasFigureRow && <div class="figure-row">{figures}</div>)}
      actions={actions}
    >
      <Warnings sitting={sitting} />
      {sitting.isDealt && <p class="hint">{DEALT}</p>}
      <HintList game={game} hints={hints} turn={turn} />
      <GameButtons sitting={sitting} people={people} />
      {lists}
      <Settings sitting={sitting} shown={game} />
    </Stage>
  );
}
