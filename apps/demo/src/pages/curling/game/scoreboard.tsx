import { type GameResult, type LineScore, scoreGame, teams } from "@games/curling";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { ScrollingTable } from "../../../ui/layout";
import { Hammer } from "../hammer";

interface Props {
  readonly game: LineScore;
  /** The end that is being corrected, from 0. */
  readonly chosen?: number | undefined;
  onChoose?(end: number): void;
}

/** A line score in the page's own type, which a phone shows at full size. */
export function Scoreboard({ game, chosen, onChoose }: Props) {
  const { names, totals, nextHammer, isOver } = scoreGame(game);
  const ends = Array.from(
    { length: Math.max(game.scheduledEnds, game.ends.length + Number(!isOver)) },
    (_, at) => at,
  );
  const card = useRef<HTMLDivElement>(null);
  // Where the ends do not all fit, the one being played is kept in sight.
  useLayoutEffect(() => {
    const scroller = card.current!.querySelector(".scroller")!;
    const hidden = scroller.scrollWidth - scroller.clientWidth;
    const endWidth = scroller.querySelector("tbody tr > :nth-last-child(2)")!.clientWidth;
    scroller.scrollLeft = hidden - endWidth * Math.max(0, ends.length - game.ends.length - 1);
  }, [game.ends.length]);
  const heading = (end: number) =>
    onChoose && end < game.ends.length ? (
      <Button
        label={`Correct end ${end + 1}`}
        pressed={end === chosen}
        onClick={() => onChoose(end)}
      >
        {end + 1}
      </Button>
    ) : (
      end + 1
    );
  return (
    <div ref={card} class="line-score">
      <ScrollingTable label="Scoreboard">
        <thead>
          <tr>
            <th scope="col">End</th>
            {ends.map((end) => (
              <th key={end} scope="col">
                {heading(end)}
                {game.powerPlayEnds?.includes(end + 1) && <abbr title="Power play">PP</abbr>}
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {teams.map((team, side) => (
            <tr key={team} class={team}>
              <th scope="row">
                <span class="team-name">{names[team]}</span>
              </th>
              {ends.map((end) => (
                <td key={end} class={end === chosen ? "chosen" : undefined}>
                  {game.ends[end]?.[side]}
                  {end === game.ends.length && team === nextHammer && <Hammer />}
                </td>
              ))}
              <td class="total">{totals[team]}</td>
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
    </div>
  );
}

/** Where there is too little room, the names are cut short and the points are not. */
export function Totals({ names, totals }: GameResult) {
  return (
    <>
      <span>{names.red}</span> {totals.red}, <span>{names.yellow}</span> {totals.yellow}
    </>
  );
}
