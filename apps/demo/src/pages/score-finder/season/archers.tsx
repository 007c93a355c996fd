import { plural } from "@games/internal/numbers";
import type { ArcherSeason, ClubSeason } from "@games/score-finder";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { PrintButton } from "../../../ui/print-button";
import { ReportTable } from "../../../ui/report-table";
import { AGES, BOWS } from "./groups";
import type { KeptSeason } from "./season-of";

const keyOf = ({ name, bow, indoor, season }: ArcherSeason) => [name, bow, indoor, season].join();

/** The highest class that has its arrows, or else the highest that is under way, in each age group. */
function classesOf({ classes }: ArcherSeason): string {
  const ages = [...new Set(classes.map(({ age }) => age))];
  const texts = ages.map((age) => {
    const own = classes.filter((each) => each.age === age);
    const held = own.find(({ arrows, needed }) => arrows >= needed);
    const { class: name, arrows, needed } = held ?? own[0]!;
    const group = ages.length > 1 ? ` (${AGES[age]})` : "";
    return held
      ? `Enough arrows for ${name}${group}`
      : `${arrows} of ${needed} arrows at ${name}${group}`;
  });
  return texts.join("; ") || "No class yet";
}

interface Props {
  readonly kept: KeptSeason;
  pagesOf(season: ClubSeason): Promise<string[]>;
}

/** Each archer's handicap and class. A tap shows their scores. */
export function Archers({ kept: { season, sections, key }, pagesOf }: Props) {
  const [openKey, setOpenKey] = useState<string>();
  const at = season.archers.findIndex((archer) => keyOf(archer) === openKey);
  const open = season.archers[at];
  return (
    <>
      <ul class="picks archers" aria-label="Archers">
        {season.archers.map((archer) => (
          <li key={keyOf(archer)}>
            <Button once onClick={() => setOpenKey(keyOf(archer))}>
              <span>
                <b>{archer.name}</b>{" "}
                <span class="hint">
                  {archer.bow ? BOWS[archer.bow] : "Bow not known"},{" "}
                  {archer.indoor ? "indoors" : "outdoors"} {archer.season},{" "}
                  {plural(archer.scores.length, "round")}
                </span>{" "}
                {classesOf(archer)}
              </span>{" "}
              <span class="handicap">
                <span class="hint">Handicap</span>{" "}
                {archer.handicap === null ? "not yet" : <b>{archer.handicap}</b>}
              </span>
            </Button>
          </li>
        ))}
      </ul>
      {open && (
        <Dialog title={open.name} shape="tall" onClose={() => setOpenKey(undefined)}>
          {sections[at]!.map(({ heading, table, lines }) => (
            <Fragment key={heading}>
              <h3>{heading}</h3>
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
              <ReportTable label={heading} table={table} />
            </Fragment>
          ))}
          <p class="hint">{key.join(" ")}</p>
          <PrintButton
            pages={() => pagesOf({ ...season, archers: [open], leftOut: [], warnings: [] })}
          >
            Print this archer
          </PrintButton>
        </Dialog>
      )}
    </>
  );
}
