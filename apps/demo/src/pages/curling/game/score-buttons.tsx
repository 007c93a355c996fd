import { type ByTeam, type Team, teams } from "@games/curling";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import type { Scoring } from "./use-scoring";

const COMMON_POINTS = [1, 2, 3, 4, 5];
const RARE_POINTS = [6, 7, 8];

/** A row of points for each team. */
export function ScoreButtons({ names, scoring }: { names: ByTeam<string>; scoring: Scoring }) {
  const [big, setBig] = useState<Team>();
  const buttonFor = (team: Team, points: number) =>
    scoring.button(team === "red" ? [points, 0] : [0, points]);
  const buttons = (team: Team, choices: readonly number[]) =>
    choices.map((points) => {
      const { onClick, ...button } = buttonFor(team, points);
      const score = () => {
        setBig(undefined);
        onClick();
      };
      return (
        <Button key={points} label={`${names[team]} scores ${points}`} {...button} onClick={score}>
          {points}
        </Button>
      );
    });
  return (
    <div class="points">
      {teams.map((team) => (
        <div key={team} class={team}>
          <span class="team-name">{names[team]}</span>
          {buttons(team, COMMON_POINTS)}
          <Button
            {...buttonFor(team, 6)}
            label={`${names[team]} scores 6 or more`}
            onClick={() => setBig(team)}
          >
            6+
          </Button>
        </div>
      ))}
      {big && (
        <Dialog title={`${names[big]} scores`} onClose={() => setBig(undefined)}>
          <div class="control-row">{buttons(big, RARE_POINTS)}</div>
        </Dialog>
      )}
      {scoring.shortened && (
        <Dialog title="Remove the extra end?" onClose={scoring.keepAll}>
          <p>
            With that change the teams are not level after end {scoring.shortened.length}, so no end
            can follow it. To change two ends and keep the extra one, score it again afterwards.
          </p>
          <div class="row">
            <Button onClick={scoring.keepAll}>Cancel</Button>
            <Button primary once onClick={scoring.shorten}>
              Change and remove
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
