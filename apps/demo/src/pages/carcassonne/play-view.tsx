import type { Game } from "@games/carcassonne";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Select } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { Fold, News, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Board } from "./board";
import { type GameForm, recordText } from "./fields";
import { FilesPanel } from "./files-panel";
import { Hints, useHints } from "./hints";
import { newsOf } from "./news";
import { Events, ScoreStrip, Scores } from "./score-panels";
import { SEATS, type Seat } from "./seats";
import { GapMarks, gapInWords, TilesLeft, useGaps } from "./tiles-left";
import { TurnMarks } from "./turn-marks";
import { TurnPanel } from "./turn-panel";
import { useBot } from "./use-bot";
import type { GameStore } from "./use-game";
import { useTurn } from "./use-turn";

const DEALT =
  "This game came without its deck, so the tiles that it does not name were dealt here.";

interface Props {
  readonly form: GameForm;
  readonly game: Game;
  readonly store: GameStore;
}

function Seats({ game, store }: Omit<Props, "form">) {
  return (
    <Fold title="Who plays">
      <div class="columns">
        {store.seats.map((seat, player) => (
          <Select
            key={player}
            label={`For ${game.names[player]}`}
            options={SEATS}
            value={seat}
            onChange={(next) => store.reseat(store.seats.with(player, next as Seat))}
          />
        ))}
      </div>
    </Fold>
  );
}

function TableButtons({ form, game, store }: Props) {
  const review = () =>
    form.update({ view: "review", record: recordText(game), seats: "", move: "" });
  return (
    <div class="row">
      <Button disabled={game.isOver} onClick={() => store.advance((next) => next.finish())}>
        End the game here
      </Button>
      <Button disabled={game.moves.length === 0} onClick={review}>
        Review the game
      </Button>
      {form.values.view === "table" && (
        <Button onClick={() => form.update({ record: "" })}>New table game</Button>
      )}
    </div>
  );
}

export function PlayView({ form, game, store }: Props) {
  const { seats, advance } = store;
  const seat = seats[game.player]!;
  const isActive = seat === "person" && game.tileInHand !== undefined;
  const turn = useTurn(game);
  const hints = useHints(game, turn);
  const bot = useBot(game, seat, (move) => advance((next) => next.play(move), seat));
  const gaps = useGaps(game);
  const [shownEvent, setShownEvent] = useState<number>();
  useLayoutEffect(() => setShownEvent(undefined), [game, turn.move]);
  // Choosing a place ends the look at the gaps, whose buttons lie over the same cells.
  useLayoutEffect(() => void (turn.move && gaps.setOnBoard(false)), [turn.move]);

  // On a phone, the button that started the game and the tiles to draw lie far below the board.
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void scrollTo(0, 0), []);
  function draw(kind: string) {
    advance((next) => next.draw(kind));
    board.current?.scrollIntoView({ block: "nearest" });
  }

  const news = useMemo(() => newsOf(game, seats), [game, seats.join()]);
  const event = shownEvent === undefined ? undefined : game.events[shownEvent];
  const feature = event ?? (turn.move || gaps.isOnBoard ? undefined : news.feature);
  const gap = gaps.isOnBoard && gaps.chosen;
  const told = store.isDealt ? `${DEALT} ${news.text}`.trim() : news.text;
  const stage = (
    <div ref={board} class="stack board-stage">
      <ScoreStrip game={game} />
      <Board
        isPlacing
        game={game}
        highlights={{
          ...gaps.highlights,
          lastMove: true,
          preview: turn.move,
          feature,
        }}
      >
        {gaps.isOnBoard ? <GapMarks gaps={gaps} /> : isActive && <TurnMarks turn={turn} />}
      </Board>
      <News>{gap ? gapInWords(game, gap) : told}</News>
    </div>
  );
  const isSlow = seat === "mcts" || seat === "expert" || !seats.includes("person");
  return (
    <Workbench stage={stage}>
      <TurnPanel
        game={game}
        turn={turn}
        isActive={isActive}
        onPlay={(move) => advance((next) => next.play(move))}
        onDraw={draw}
      >
        <Button disabled={!isActive || hints.status === "running"} onClick={hints.ask}>
          Hint
        </Button>
        {game.isOver && game.draws !== "manual" && (
          <Button onClick={() => form.update({ view: "review" })}>Review the game</Button>
        )}
      </TurnPanel>
      <JobStatus job={hints} doing="Searching" />
      {(isSlow || bot.status === "cancelled") && <JobStatus job={bot} doing="Thinking" />}
      <Notice problem={hints.problem ?? bot.problem} />
      {hints.current && <Hints game={game} hints={hints.current} turn={turn} />}
      <Scores game={game} />
      {game.draws === "manual" && <TableButtons form={form} game={game} store={store} />}
      <Events game={game} shown={shownEvent} onShow={setShownEvent} />
      <TilesLeft game={game} gaps={gaps} />
      {game.draws !== "manual" && <Seats game={game} store={store} />}
      <FilesPanel record={game.toRecord()} shown={game} store={store} />
    </Workbench>
  );
}
