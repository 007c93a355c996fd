import { describeReport, type Example, type PlayerReport } from "@games/backgammon-render";
import { useMemo } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Card, Fold } from "../../../ui/layout";
import { ReportTable } from "../../../ui/report-table";
import { useReturn } from "../../../ui/use-return";
import { LossBadge } from "../loss-badge";

interface Props {
  readonly report: PlayerReport;
  /** The key of the example to return to. */
  readonly lastOpened: string;
  onOpen(example: Example, key: string): void;
}

export function ReportSections({ report, lastOpened, onOpen }: Props) {
  const opened = useReturn<HTMLLIElement>();
  const sections = useMemo(() => describeReport(report), [report]);
  return (
    <>
      {sections.map(({ heading, table, lines, examples }) =>
        examples ? (
          <Fold key={heading} title={heading}>
            <ol class="picks">
              {examples.map((example, at) => (
                <li key={at} ref={`${heading} ${at}` === lastOpened ? opened : null}>
                  <Button onClick={() => onOpen(example, `${heading} ${at}`)}>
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
            {table.length > 0 && <ReportTable label={heading} table={table} />}
            {lines.map((line, at) => (
              <p key={at} class={table.length > 0 ? "hint" : undefined}>
                {line}
              </p>
            ))}
          </Card>
        ),
      )}
    </>
  );
}
