import { type EndScore, type GameResult, type LineScore, scoreGame, teams } from "@games/curling";
import { Button } from "../../ui/buttons";
import { attempt } from "../../work/attempt";

// Larger ends are rare enough to be typed.
const COMMON_POINTS = [1, 2, 3, 4, 5];

interface Props {
  readonly game: LineScore;
  readonly names: GameResult["names"];
  /** The end to score, from 0: the next one, or an earlier one to correct. */
  readonly end: number;
  readonly disabled: boolean;
  onScore(ends: readonly EndScore[]): void;
}

export function ScoreButtons({ game, names, end, disabled, onScore }: Props) {
  // Only what the library accepts is offered, so no button can lead to a game that is refused.
  function scoring(points: EndScore) {
    const ends = game.ends.toSpliced(end, 1, points);
    const isRefused = attempt(() => scoreGame({ ...game, ends })).problem !== undefined;
    return { once: true, disabled: disabled || isRefused, onClick: () => onScore(ends) };
  }
  return (
    <>
      {teams.map((team) => (
        <div key={team} class={`points ${team}`}>
          <span>{names[team]}</span>
          {COMMON_POINTS.map((points) => (
            <Button
              key={points}
              label={`${names[team]} scores ${points}`}
              {...scoring(team === "red" ? [points, 0] : [0, points])}
            >
              {points}
            </Button>
          ))}
        </div>
      ))}
      <div class="row">
        <Button {...scoring([0, 0])}>Blank</Button>
        <Button {...scoring(["X", "X"])}>Conceded</Button>
        {end < game.ends.length && (
          <Button onClick={() => onScore(game.ends.toSpliced(end, 1))}>Remove the end</Button>
        )}
      </div>
    </>
  );
}
