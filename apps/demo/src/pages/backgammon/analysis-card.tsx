import {
  type Analysis,
  type AnalysisTable,
  describeAnalysis,
  type Names,
  type Position,
} from "@games/backgammon-render";
import { Button } from "../../ui/buttons";
import { Card, HeaderRow } from "../../ui/layout";

const FIGURES = ["wins", "gammonsWon", "gammonsLost", "equity", "difference"] as const;

interface Props {
  readonly position: Position;
  readonly names: Names;
  readonly analysis: Analysis | undefined;
  readonly comment: string | undefined;
  /** The play that the board draws. */
  readonly shown?: string | undefined;
  onShow?(play: string): void;
}

function Table({
  table: { head, rows, verdict },
  shown,
  onShow,
}: Props & { table: AnalysisTable }) {
  const columns = FIGURES.filter((column) => head[column]);
  return (
    <>
      <section
        class="scroller"
        tabIndex={0}
        aria-label={verdict ? "The cube" : "Plays, best first"}
      >
        <table class="plays">
          <HeaderRow cells={[head.label, ...columns.map((column) => head[column])]} />
          <tbody>
            {rows.map(({ label, play, isPlayed, ...figures }) => (
              <tr key={label} aria-current={isPlayed || undefined}>
                <th scope="row">
                  {onShow && play ? (
                    <Button pressed={play === shown} onClick={() => onShow(play)}>
                      {label}
                    </Button>
                  ) : (
                    label
                  )}
                  {isPlayed && <span class="hint"> played</span>}
                </th>
                {columns.map((column) => (
                  <td key={column}>{figures[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {verdict && <p>{verdict}.</p>}
    </>
  );
}

export function AnalysisCard(props: Props) {
  const { position, names, analysis, comment } = props;
  const tables = analysis ? describeAnalysis(position, analysis, { names }) : [];
  if (tables.length === 0 && !comment) return null;
  return (
    <Card title={analysis ? "Analysis" : "Comment"}>
      {tables.map((table) => (
        <Table key={table.head.label} {...props} table={table} />
      ))}
      {comment && (
        <p class="comment" tabIndex={0}>
          {comment}
        </p>
      )}
    </Card>
  );
}
