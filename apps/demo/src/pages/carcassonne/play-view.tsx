import type { Game, Move, ParsedGame, Suggestion } from "@games/carcassonne";
import { percent, signed } from "@games/internal/numbers";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { JobStatus } from "../../ui/job-status";
import { Card, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { attempt } from "../../work/attempt";
import { Board } from "./board";
import type { Seat } from "./fields";
import { FilesPanel } from "./files-panel";
import { useBotTurn, useHints } from "./jobs";
import { Events, Scores, TilesLeft } from "./score-panels";
import { TurnMarks } from "./turn-marks";
import { TurnPanel } from "./turn-panel";
import { useTurn } from "./use-turn";
import { moveName } from "./wording";

interface Props {
  readonly game: Game;
  readonly seats: readonly Seat[];
  onChange(game: Game): void;
  onOpen(opened: ParsedGame): void;
}

function Hints(props: {
  game: Game;
  hints: Suggestion[];
  chosen: Move | undefined;
  onChoose(move: Move): void;
}) {
  return (
    <Card title="Hints">
      <ol class="picks">
        {props.hints.map(({ move, lead, winRate, exact, reason }) => (
          <li key={JSON.stringify(move)}>
            <Button pressed={move === props.chosen} onClick={() => props.onChoose(move)}>
              {moveName(props.game, move)}
              <span class="hint">
                It {reason}. Expected final lead {signed(lead, { decimals: 1, minus: "−" })}; wins{" "}
                {percent(winRate, { isEstimate: !exact })}
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** The game at a person's last turn, if a person has had one. */
function takenBack(game: Game, seats: readonly Seat[]): Game | undefined {
  const earlier = game.clone();
  while (earlier.canUndo) {
    earlier.undo();
    if (seats[earlier.player] === "person") return earlier;
  }
  return undefined;
}

export function PlayView({ game, seats, onChange, onOpen }: Props) {
  const seat = seats[game.player]!;
  const isActive = seat === "person" && game.tileInHand !== undefined;
  const [drawProblem, setDrawProblem] = useState<string>();
  const turn = useTurn(game);
  const hints = useHints(game);
  const bot = useBotTurn(game, seat, play);
  const [shownEvent, setShownEvent] = useState<number>();
  useLayoutEffect(() => setShownEvent(undefined), [game, turn.move]);

  function play(move: Move) {
    const next = game.clone();
    next.play(move);
    onChange(next);
  }

  function draw(kind: string) {
    const next = game.clone();
    const { problem } = attempt(() => next.draw(kind));
    setDrawProblem(problem);
    if (!problem) onChange(next);
  }

  async function hint() {
    const best = (await hints.ask()).value?.[0];
    if (best) turn.choose(best.move);
  }

  const before = takenBack(game, seats);
  const feature = shownEvent === undefined ? undefined : game.events[shownEvent];
  const { found } = hints;
  const board = (
    <Board game={game} highlights={{ lastMove: true, preview: turn.move, feature }}>
      {isActive && <TurnMarks turn={turn} />}
    </Board>
  );
  return (
    <Workbench stage={board}>
      <TurnPanel game={game} turn={turn} isActive={isActive} onPlay={play} onDraw={draw}>
        <Button disabled={!isActive || hints.job.status === "running"} onClick={hint}>
          Hint
        </Button>
        <Button disabled={!before} onClick={() => before && onChange(before)}>
          Undo
        </Button>
      </TurnPanel>
      <JobStatus job={hints.job} doing="Searching" />
      {(seat === "mcts" || !seats.includes("person") || bot.job.status === "cancelled") && (
        <JobStatus job={bot.job} doing="Thinking" onResume={bot.think} />
      )}
      <Notice problem={drawProblem ?? hints.job.outcome?.problem ?? bot.job.outcome?.problem} />
      {found && <Hints game={game} hints={found} chosen={turn.move} onChoose={turn.choose} />}
      <Scores game={game} />
      <Events game={game} shown={shownEvent} onShow={setShownEvent} />
      <TilesLeft game={game} />
      <FilesPanel game={game} shown={game} onOpen={onOpen} />
    </Workbench>
  );
}
