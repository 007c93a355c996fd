import { type ByTeam, type EndState, type Team, teams } from "@games/curling";
import { plural } from "@games/internal/numbers";
import { TEAMS } from "../fields";
import { Hammer } from "../hammer";

interface Props {
  readonly state: EndState | undefined;
  readonly names?: ByTeam<string>;
  readonly totals?: ByTeam<number>;
  /** What stands between the teams, in one line or two. */
  readonly heading: string;
  readonly detail?: string;
}

function stonesLeftOf(team: Team, { stonesLeft, next }: EndState): number {
  return Math.floor((stonesLeft + Number(team === next)) / 2);
}

/** Each team with its score, its hammer and the stones that it has still to throw. */
export function Bench({ state, names = TEAMS, totals, heading, detail }: Props) {
  const [red, yellow] = teams.map((team) => {
    const left = state ? stonesLeftOf(team, state) : 0;
    return (
      <div key={team} class={`side ${team}`}>
        <p>
          {names[team]} {totals && <b>{totals[team]}</b>}
          {state?.hammer === team && <Hammer />}
        </p>
        <div
          class="stones-left"
          role="img"
          aria-label={`${names[team]}: ${plural(left, "stone")} left`}
        >
          {Array.from({ length: left }, (_, at) => (
            <i key={at} />
          ))}
        </div>
      </div>
    );
  });
  return (
    <div class="bench">
      {red}
      <p aria-live="polite">
        <b>{heading}</b> {detail && <span>{detail}</span>}
      </p>
      {yellow}
    </div>
  );
}
