import { type Match, ratePlayers } from "@games/backgammon-render";
import { useMemo } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Card, HeaderRow } from "../../../ui/layout";
import type { BoardForm } from "../fields";
import { progressFields, readProgress } from "../quiz/progress";
import { ErrorFilter } from "./error-filter";

export function RatingsCard({ form, match }: { form: BoardForm; match: Match }) {
  const ratings = useMemo(() => ratePlayers(match), [match]);
  const canFinish = match.unjudged && form.values.reanalyze !== "1";
  return (
    <Card title="Ratings">
      <table class="ratings">
        <HeaderRow cells={["Player", "PR", "Errors", "Blunders"]} />
        <tbody>
          {(["top", "bottom"] as const).map((seat) => (
            <tr key={seat}>
              <th scope="row">{match.players[seat]}</th>
              <td>{ratings[seat].performanceRating?.toFixed(2) ?? "–"}</td>
              <td>{ratings[seat].errors}</td>
              <td>{ratings[seat].blunders}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        PR is the Performance Rating, as eXtreme Gammon counts it. Lower is better.
        {match.unjudged &&
          " Only part of the match is analysed, so a player with decisions left out has no PR."}
      </p>
      <ErrorFilter form={form} match={match} />
      <div class="row">
        <Button onClick={() => form.show("quiz")}>Quiz me on these errors</Button>
        {canFinish && (
          <Button
            onClick={() =>
              form.update({ ...progressFields(readProgress(form.values, match)), reanalyze: "1" })
            }
          >
            Analyse the whole match
          </Button>
        )}
      </div>
    </Card>
  );
}
