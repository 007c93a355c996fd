import { Button } from "../../ui/buttons";
import { TextArea } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { Stage } from "../../ui/stage";
import type { Problem } from "../../work/attempt";
import { type GameForm, PAGE } from "./fields";
import { gameIn } from "./open-game";
import { PlayView } from "./play/play-view";
import { ReviewView } from "./review/review-view";
import { OpenButtons } from "./setup/open-buttons";
import { SetupView } from "./setup/setup-view";
import { sittingOf } from "./sitting";
import "./board/board.css";
import "./board/marks.css";
import "./carcassonne.css";
import "./play/play.css";

function BrokenGame({ form, problem }: { form: GameForm; problem: Problem | undefined }) {
  const page = (
    <Card title="This game cannot be opened">
      <TextArea label="Record" rows={8} wrap {...form.bind("record", problem)} />
      <div class="row">
        <OpenButtons form={form} />
        <Button onClick={() => form.startOwn()}>New game</Button>
      </div>
    </Card>
  );
  return <Stage page={page} />;
}

/** Every view is the setup until the game has begun. */
function GameView({ form }: { form: GameForm }) {
  const record = form.bind("record");
  if (!record.value && !record.problem) return <SetupView form={form} />;
  const { value: opened, problem } = gameIn(record.value);
  if (!opened) return <BrokenGame form={form} problem={problem} />;
  if (form.view === "games") return <SetupView form={form} begun={opened.game} />;
  const View = form.view === "review" ? ReviewView : PlayView;
  return <View sitting={sittingOf(form, opened)} />;
}

export { PAGE };
export const VIEWS = { play: GameView, review: GameView, table: GameView, games: GameView };
