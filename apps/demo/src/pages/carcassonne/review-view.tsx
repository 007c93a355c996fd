import { type Game, type ParsedGame, replay } from "@games/carcassonne";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Binding } from "../../link/use-form";
import { Button } from "../../ui/buttons";
import { Card, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Stepper } from "../../ui/stepper";
import { readStep } from "../../work/read-field";
import { Board } from "./board";
import { FilesPanel } from "./files-panel";
import { Events, Scores, TilesLeft } from "./score-panels";

interface Props {
  readonly game: Game;
  readonly move: Binding;
  onOpen(opened: ParsedGame): void;
  /** Starts a game of its own from a position of this one. */
  onBranch(game: Game): void;
}

export function ReviewView({ game, move, onOpen, onBranch }: Props) {
  const last = game.moves.length;
  const { step, problem } = readStep(move.value || String(last), 0, last);
  const shown = useMemo(() => replay(game.toRecord(), { move: step }), [game, step]);
  const [shownEvent, setShownEvent] = useState<number>();
  useLayoutEffect(() => setShownEvent(undefined), [shown]);

  const { events } = shown;
  const scoredNow = events.find((event) => event.move === step && !event.final);
  const feature = shownEvent === undefined ? scoredNow : events[shownEvent];
  return (
    <Workbench stage={<Board game={shown} highlights={{ lastMove: true, feature }} />}>
      <Card title={step === 0 ? "The start" : `Move ${step} of ${last}`}>
        <Stepper
          noun="move"
          at={step}
          first={0}
          last={last}
          onStep={(to) => move.onChange(String(to))}
        />
        <Notice problem={problem} />
        <div class="row">
          <Button disabled={shown.isOver} onClick={() => onBranch(shown)}>
            Play on from here
          </Button>
        </div>
      </Card>
      <Scores game={shown} />
      <Events game={shown} shown={shownEvent} onShow={setShownEvent} />
      <TilesLeft game={shown} />
      <FilesPanel game={game} shown={shown} onOpen={onOpen} />
    </Workbench>
  );
}
