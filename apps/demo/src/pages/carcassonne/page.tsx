import { Button } from "../../ui/buttons";
import { TextArea } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { readChoice } from "../../work/read-field";
import { type GameForm, PAGE } from "./fields";
import { NewGame } from "./new-game";
import { PlayView } from "./play-view";
import { ReviewView } from "./review-view";
import { SavedList } from "./saved-list";
import { type GameStore, useGame } from "./use-game";
import "./carcassonne.css";

const NOT_SAVED = "This browser will not store the game. The address holds it, or save the record.";

function Notices({ store }: { store: GameStore }) {
  const { game, unknownSeat, warnings, later } = store;
  return (
    <>
      <Notice
        problem={
          unknownSeat && `The link seats a bot called “${unknownSeat}”. A person plays for it.`
        }
      />
      <Notice
        problem={store.isSaved ? undefined : NOT_SAVED}
        warnings={warnings.map(({ move, message }) => ({
          message: move ? `move ${move}: ${message}` : message,
        }))}
      />
      {later && (
        <div class="warnings row">
          This is move {game!.moves.length} of a saved game that went on to move {later.moves}. A
          move from here begins a second game.
          <Button onClick={() => store.resume(later)}>Go to move {later.moves}</Button>
        </div>
      )}
    </>
  );
}

function OpenView({ form, store }: { form: GameForm; store: GameStore }) {
  const { game, problem } = store;
  const view = readChoice(form.values.view, PAGE.views);
  if (game && view === "review") return <ReviewView form={form} game={game} store={store} />;
  if (game) return <PlayView key={view} form={form} game={game} store={store} />;
  const record = form.bind("record", problem);
  const isBroken = record.value !== "" || record.problem !== problem;
  const hasSetup = view === "table" || view === "games";
  return (
    <div class="columns lobby">
      {isBroken && (
        <Card title="This game cannot be opened">
          <TextArea label="Record" rows={8} wrap {...record} />
        </Card>
      )}
      {hasSetup ? (
        <NewGame form={form} store={store} isAtTable={view === "table"} />
      ) : (
        <div class="row">
          <Button onClick={() => form.update({ view: "games" })}>Start a game</Button>
        </div>
      )}
      <SavedList store={store} />
    </div>
  );
}

function View({ form }: { form: GameForm }) {
  const store = useGame(form);
  return <OpenView form={form} store={store} />;
}

export { PAGE };
export const VIEWS = { play: View, review: View, table: View, games: View };
