import {
  type Decision,
  describeAction,
  findErrors,
  renderErrorChart,
} from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import { useMemo } from "preact/hooks";
import { Button, DownloadPicture } from "../../ui/buttons";
import { Select } from "../../ui/fields";
import { Card, Fold, HeaderRow, ScrollingTable } from "../../ui/layout";
import { Picture } from "../../ui/picture";
import { readChoice } from "../../work/read-field";
import { type BoardForm, lookOf, PLAYERS } from "./fields";
import type { ReadMatch } from "./readers";

const LEAST_LOSSES = {
  "0.02": "0.02, an error",
  "0.04": "0.04",
  "0.08": "0.08, a blunder",
};
const SEATS = ["top", "bottom"] as const;
const ERRORS_LISTED = 200;

/** Which errors are listed and asked. */
export function filterOf({ player, minError }: BoardForm["values"]) {
  return {
    player: readChoice(player, { "": "", ...PLAYERS }) || undefined,
    minError: Number(readChoice(minError, LEAST_LOSSES)),
  };
}

export function ErrorFilter({ form, read }: { form: BoardForm; read: ReadMatch }) {
  const { top, bottom } = read.match.players;
  const names = { "": "Both players", top: top || PLAYERS.top, bottom: bottom || PLAYERS.bottom };
  // Other errors make another quiz.
  const bind = (name: "player" | "minError") => ({
    ...form.bind(name),
    onChange: (text: string) =>
      form.update(
        { [name]: text, card: "1", answers: "" },
        { note: form.values.answers && "the quiz starts again; Undo brings your answers back" },
      ),
  });
  return (
    <div class="columns">
      <Select label="Whose errors" options={names} {...bind("player")} />
      <Select label="Least loss" options={LEAST_LOSSES} {...bind("minError")} />
    </div>
  );
}

interface Props {
  readonly form: BoardForm;
  readonly read: ReadMatch;
  /** The action on the board. */
  readonly at: { readonly game: number; readonly move: number };
  onShow(error: Decision): void;
}

function ErrorChart({ form, read: { match } }: Pick<Props, "form" | "read">) {
  const { theme } = lookOf(form.values);
  const chart = (width?: number) => renderErrorChart(match, { theme, width });
  // It rates the whole match, which is too slow to repeat at every step through it.
  const svg = useMemo(chart, [match, theme]);
  return (
    <Fold title="Chart of the errors">
      <Picture svg={svg} class="framed" />
      <div class="row">
        <DownloadPicture name="errors" svg={() => chart(1600)} />
      </div>
    </Fold>
  );
}

export function ErrorsCard({ form, read, at, onShow }: Props) {
  const { match, ratings } = read;
  const { player, minError } = filterOf(form.values);
  const errors = useMemo(() => findErrors(match, { player, minError }), [match, player, minError]);
  if (!ratings) return null;
  return (
    <>
      <Card title="Ratings and errors">
        <ScrollingTable label="Ratings">
          <HeaderRow cells={["Player", "PR", "Errors", "Blunders"]} />
          <tbody>
            {SEATS.map((seat) => (
              <tr key={seat}>
                <th scope="row">{match.players[seat] || PLAYERS[seat]}</th>
                <td>{ratings[seat].performanceRating?.toFixed(2) ?? "–"}</td>
                <td>{ratings[seat].errors}</td>
                <td>{ratings[seat].blunders}</td>
              </tr>
            ))}
          </tbody>
        </ScrollingTable>
        <p class="hint">
          PR is the Performance Rating, as eXtreme Gammon counts it. Lower is better.
          {match.unjudged &&
            " The file analyses only part of the match, so a player with decisions left out has no PR."}
        </p>
        <ErrorFilter form={form} read={read} />
        <ol class="picks action-list" aria-label="Errors, worst first">
          {errors.slice(0, ERRORS_LISTED).map((error) => (
            <li key={`${error.game} ${error.move} ${error.decision}`}>
              <Button
                pressed={error.game === at.game && error.move === at.move}
                onClick={() => onShow(error)}
              >
                <b>{error.loss.toFixed(3)}</b>{" "}
                {describeAction(error, { names: match.games[error.game - 1]!.players })}{" "}
                <span class="hint">game {error.game}</span>
              </Button>
            </li>
          ))}
        </ol>
        <div class="row">
          <Button disabled={errors.length === 0} onClick={() => form.update({ view: "quiz" })}>
            Quiz me on {plural(errors.length, "error")}
          </Button>
        </div>
      </Card>
      <ErrorChart form={form} read={read} />
    </>
  );
}
