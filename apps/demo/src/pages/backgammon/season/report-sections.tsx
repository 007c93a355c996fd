import {
  describeReport,
  type Example,
  type PlayerReport,
  type ReportSection,
} from "@games/backgammon-render";
import { useMemo } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Card, Fold, HeaderRow } from "../../../ui/layout";
import { LossBadge } from "../loss-badge";

/** On a narrow screen each row is a few lines, in which every figure has its heading. */
function Table({ table: [head, ...rows], heading }: ReportSection) {
  return (
    <table class="report" aria-label={heading}>
      <HeaderRow cells={head!} />
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column} data-heading={head![column + 1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly report: PlayerReport;
  onOpen(example: Example): void;
}

export function ReportSections({ report, onOpen }: Props) {
  const sections = useMemo(() => describeReport(report), [report]);
  return (
    <>
      {sections.map((section) => {
        const { heading, table, lines, examples } = section;
        return examples ? (
          <Fold key={heading} title={heading}>
            <ol class="picks">
              {examples.map((example, at) => (
                <li key={at}>
                  <Button onClick={() => onOpen(example)}>
                    {example.made} <LossBadge loss={example.loss} />
                    <span class="hint">
                      Better: {example.best}. {example.file}, game {example.game}, move{" "}
                      {example.move}
                    </span>
                  </Button>
                </li>
              ))}
            </ol>
          </Fold>
        ) : (
          <Card key={heading} title={heading}>
            {table.length > 0 && <Table {...section} />}
            {lines.map((line, at) => (
              <p key={at} class={table.length > 0 ? "hint" : undefined}>
                {line}
              </p>
            ))}
          </Card>
        );
      })}
    </>
  );
}
