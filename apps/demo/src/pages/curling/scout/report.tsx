import { describeScouting, type ScoutingReport, type ScoutingSection } from "@games/curling";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Card, Fold, ScrollingTable } from "../../../ui/layout";

interface Props {
  readonly report: ScoutingReport;
  onTeam(name: string): void;
}

/** Of a whole event, these list its teams. */
const BY_TEAM: readonly ScoutingSection["topic"][] = ["standings", "hammer"];

// In characters. A longer cell is a phrase, and may wrap.
const LONGEST_FIGURE = 24;

function Section({ section, onTeam }: { section: ScoutingSection; onTeam: Props["onTeam"] }) {
  const { topic, heading, table, lines, event, team } = section;
  const [header = [], ...rows] = table;
  const isTeam = (label: string) =>
    !team && BY_TEAM.includes(topic) && event?.teams.some(({ name }) => name === label);
  return (
    <>
      {rows.length > 0 && (
        <ScrollingTable label={heading}>
          <thead>
            <tr>
              {header.map((cell, at) =>
                cell ? (
                  <th key={at} scope="col">
                    {cell}
                  </th>
                ) : (
                  <td key={at} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label = "", ...cells], row) => (
              <tr key={row}>
                <th scope="row">
                  {isTeam(label) ? <Button onClick={() => onTeam(label)}>{label}</Button> : label}
                </th>
                {cells.map((cell, at) => (
                  <td key={at} class={cell.length > LONGEST_FIGURE ? "words" : undefined}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </ScrollingTable>
      )}
      {lines.map((line, at) => (
        <p key={at} class={rows.length > 0 ? "hint" : undefined}>
          {line}
        </p>
      ))}
    </>
  );
}

/** An event's teams side by side, or one team at length. A team's players are one tap away. */
export function Report({ report, onTeam }: Props) {
  const sections = useMemo(
    () =>
      describeScouting(report).filter(
        ({ topic, team }) => topic !== "summary" && (report.team !== null || !team),
      ),
    [report],
  );
  // A team may be tapped far down the event's report, and its own is read from the top.
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const part of [".stage", ".stage-page"]) top.current!.closest(part)?.scrollTo(0, 0);
  }, [report.team]);
  return (
    <div ref={top} class="stack scouting">
      {sections.map((section, at) => {
        const Part = section.topic === "key" ? Fold : Card;
        return (
          <Part key={at} title={section.heading}>
            <Section section={section} onTeam={onTeam} />
          </Part>
        );
      })}
    </div>
  );
}
