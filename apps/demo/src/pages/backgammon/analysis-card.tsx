import {
  type AnalysisTable,
  describeAnalysis,
  findPlay,
  type Names,
  type Position,
} from "@games/backgammon-render";
import { Button } from "../../ui/buttons";
import { Card } from "../../ui/layout";
import type { Notes } from "./readers";

interface Props extends Notes {
  readonly position: Position;
  readonly names: Names;
  /** The play that the board draws. */
  readonly shown: string | undefined;
  onShow(play: string): void;
}

type Row = AnalysisTable["rows"][number];

/** They stand under the play, which leaves a narrow panel room for the equity and the loss. */
function detailsOf({ level, wins, gammonsWon, gammonsLost }: Row): string {
  const chances = wins && `wins ${wins}, gammons ${gammonsWon} won, ${gammonsLost} lost`;
  return [level, chances].filter(Boolean).join(" · ");
}

function Table({
  table: { head, rows, verdict },
  shown,
  onShow,
}: Props & { table: AnalysisTable }) {
  return (
    <>
      <table class="plays" aria-label={rows[0]?.play ? "Plays" : head.label}>
        <thead>
          <tr>
            <th scope="col">{head.label}</th>
            {head.equity && <th scope="col">{head.equity}</th>}
            {head.difference && <th scope="col">{head.difference}</th>}
          </tr>
        </thead>
        {rows.map((row) => (
          <tbody key={row.label} class={row.play && row.play === shown ? "shown" : undefined}>
            <tr>
              <th scope="row">
                {row.play ? (
                  <Button pressed={row.play === shown} onClick={() => onShow(row.play!)}>
                    {row.label}
                  </Button>
                ) : (
                  row.label
                )}
                {row.isPlayed && <span class="badge">played</span>}
              </th>
              {head.equity && <td>{row.equity}</td>}
              {head.difference && <td>{row.difference}</td>}
            </tr>
            {detailsOf(row) && (
              <tr>
                <td colSpan={3} class="hint">
                  {detailsOf(row)}
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {verdict && <p>{verdict}.</p>}
    </>
  );
}

export function AnalysisCard(props: Props) {
  const { position, names, analysis, comment, shown } = props;
  const tables = analysis ? describeAnalysis(position, analysis, { names }) : [];
  if (tables.length === 0 && !comment) return null;
  const plays = analysis?.plays ?? [];
  const listed = shown ? plays[findPlay(position, plays, shown)]?.play : undefined;
  const levels = new Set(tables.at(-1)?.rows.flatMap(({ play, level }) => (play ? level : [])));
  return (
    <Card title={analysis ? "Analysis" : "Comment"}>
      {tables.map((table) => (
        <Table key={table.head.label} {...props} shown={listed} table={table} />
      ))}
      {plays.length > 1 && (
        <p class="hint">
          The plays’ equities are {names[position.turn]}’s.
          {levels.size > 1 && " Those of different levels do not compare exactly."}
        </p>
      )}
      {comment && (
        <p class="comment" tabIndex={0}>
          {comment}
        </p>
      )}
    </Card>
  );
}
