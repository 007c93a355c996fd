import { type Game, renderFigure } from "@games/carcassonne";
import { Button } from "../../../ui/buttons";
import { Segments, TextField } from "../../../ui/fields";
import { Card, More } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { Picture } from "../../../ui/picture";
import { Stage } from "../../../ui/stage";
import { attempt, problemIn } from "../../../work/attempt";
import type { GameForm } from "../fields";
import { defaultName } from "../seats";
import { fieldsOf } from "../sitting";
import { scoresName } from "../wording";
import { Boxes } from "./boxes";
import { OpenButtons } from "./open-buttons";
import { newGame, readSetup, seatWords } from "./read-setup";
import { SeatMenu } from "./seat-menu";

const DRAWS = { shuffled: "Play here", manual: "Score a table game" };
const PLAYER_COUNTS = { 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" };

/** `begun` is a game that a link holds beside a setup. Start then leaves it as it is. */
export function SetupView({ form, begun }: { form: GameForm; begun?: Game }) {
  const { values, view } = form;
  const draws = values.draws || (view === "table" ? "manual" : "shuffled");
  const isAtTable = draws === "manual";
  const words = seatWords(values.players);
  const { seats, typed } = readSetup(values, isAtTable);
  const { value: game, problem } = attempt(() => newGame(values, isAtTable));

  function start() {
    const fields = fieldsOf(game!, seats);
    if (begun) return form.open("play", fields);
    form.update(fields);
    if (view === "games" || view === "review") form.show("play");
  }

  function rename(player: number, name: string, run: unknown) {
    const length = Math.max(typed.length, player + 1);
    const names = Array.from({ length }, (_, at) => (at === player ? name : (typed[at] ?? "")));
    form.update({ names: names.join("\n") }, { run });
  }

  const seatOf = (player: number) => ({
    value: words[player]!,
    onChange: (seat: string) => form.update({ players: words.with(player, seat).join() }),
  });

  const page = (
    <div class="lone stack">
      {begun && (
        <Button onClick={() => form.show("play")}>Go to the game: {scoresName(begun)}</Button>
      )}
      <Card title="Start a game">
        <Segments
          bare
          label="Where the tiles are"
          options={DRAWS}
          value={draws}
          onChange={(next) => form.amend({ draws: next })}
        />
        {isAtTable && (
          <p class="hint">
            Play with your own tiles. Say which tile was drawn and where it went, and this page
            keeps the score, farmers included.
          </p>
        )}
        <Segments
          label="Players"
          options={PLAYER_COUNTS}
          value={String(seats.length)}
          onChange={(count) => form.update({ players: seatWords(values.players, +count).join() })}
        />
        {seats.map((_, player) => (
          <div key={player} class="meeple-seat">
            <Picture svg={renderFigure(player)} />
            <TextField
              bare
              label={`Name ${player + 1}`}
              placeholder={defaultName(seats, player)}
              value={typed[player] ?? ""}
              problem={problem?.field === `names[${player}]` ? problem : undefined}
              onChange={(name, run) => rename(player, name, run)}
            />
            {!isAtTable && <SeatMenu bare label={`Seat ${player + 1}`} {...seatOf(player)} />}
          </div>
        ))}
        {!isAtTable && <p class="hint">Level 1 suits a beginner. The expert is level 5.</p>}
      </Card>
    </div>
  );
  const actions = (
    <>
      <OpenButtons form={form} />
      <Button primary once disabled={!game} onClick={start}>
        Start
      </Button>
    </>
  );
  return (
    <Stage page={page} actions={actions}>
      <Notice problem={problemIn(problem, "seed", "names") ? undefined : problem} />
      <Boxes form={form} />
      {!isAtTable && (
        <More>
          <div class="columns">
            {seats.map((_, player) => (
              <SeatMenu
                key={player}
                isFull
                label={`Any bot for seat ${player + 1}`}
                {...seatOf(player)}
              />
            ))}
          </div>
          <TextField
            label="Seed"
            keys="numeric"
            placeholder="any"
            hint="The same seed deals the same tiles. Leave it empty for a fresh deck."
            {...form.bind("seed", problemIn(problem, "seed"))}
          />
        </More>
      )}
    </Stage>
  );
}
