import { type Game, renderFigure } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import { Picture } from "../../../ui/picture";
import { hasResigned } from "../wording";

const FLAG = `<svg viewBox="0 0 24 24" class="icon" aria-hidden="true"><path d="M6 21V4h13l-3 4.5 3 4.5H6"/></svg>`;

/** Everyone's score. Two players have a row, and more share two. */
export function ScoreStrip({ game }: { game: Game }) {
  const { names, scores, supplies, players, winners } = game;
  const isMarked = (player: number) => (game.isOver ? winners : [game.player]).includes(player);
  return (
    <ul
      class={players > 2 ? "meeple-scores crowded" : "meeple-scores"}
      style={{ "--columns": players > 4 ? 3 : 2 }}
      aria-label="Scores in brief"
    >
      {names.map((name, player) => {
        const isOut = hasResigned(game, player);
        return (
          <li key={player} aria-current={isMarked(player) || undefined} title={name}>
            <Picture svg={isOut ? FLAG : renderFigure(player)} />
            <span class="name">{name}</span>
            <span class={players > 2 ? "visually-hidden" : "hint"}>
              {isOut ? "resigned" : plural(supplies[player]!.meeple, "meeple")}
            </span>
            <b>{scores[player]}</b>
          </li>
        );
      })}
    </ul>
  );
}
