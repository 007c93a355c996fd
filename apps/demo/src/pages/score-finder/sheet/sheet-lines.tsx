import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { capitalised, grouped } from "../../../ui/format";
import { useIsOld } from "../../../ui/result";
import { useReturn } from "../../../ui/use-return";
import { COUNTS } from "../fields";
import { ROUNDS } from "../rounds/targets";
import type { SheetLine } from "./tasks";

const LINES_AT_ONCE = 200;
const BADGES = { impossible: "badge bad", surprising: "badge", ordinary: "badge fine" };
const NOUNS = { xCount: "Xs", tens: "Tens", golds: "Golds", hits: "Hits", nines: "Nines" };

function factsOf(line: SheetLine): string {
  const { round, handicap, golds, tens } = line;
  const counts = COUNTS.filter(
    (name) => line[name] !== undefined && !(name === "tens" && tens === golds),
  );
  return [
    ...counts.map((name) => `${NOUNS[name]} ${line[name]}`),
    handicap !== null && `Handicap ${handicap}`,
    round && ROUNDS[round],
    `Line ${line.line}`,
  ]
    .flatMap((fact) => (fact ? fact.replace(/ (?=\d+$)/, "\u00a0") : []))
    .join(" · ");
}

interface Props {
  readonly lines: readonly SheetLine[];
  /** The place in the list to return to. */
  readonly lastOpened: string;
  onCards(line: SheetLine, at: number): void;
}

export function SheetLines({ lines, lastOpened, onCards }: Props) {
  const [shown, setShown] = useState((Number(lastOpened) || 0) + LINES_AT_ONCE);
  const opened = useReturn<HTMLLIElement>();
  const isOld = useIsOld();
  return (
    <>
      <ol class="checked-lines" aria-label="Verdicts">
        {lines.slice(0, shown).map((line, at) => {
          const { name, scoreText, verdict, reasons, notes, likely, query } = line;
          const said = [...reasons, ...notes].join(" ");
          return (
            <li key={at} ref={String(at) === lastOpened ? opened : null}>
              {query && (
                <Button
                  label={`Cards of ${name}`}
                  disabled={isOld}
                  onClick={() => onCards(line, at)}
                >
                  Cards
                </Button>
              )}
              <p>
                <b>{name}</b> {scoreText}{" "}
                <span class={verdict ? BADGES[verdict] : "badge"}>
                  {capitalised(verdict ?? "unchecked")}
                </span>
              </p>
              {said && <p class="said">{said}</p>}
              <p class="hint">{factsOf(line)}</p>
              {likely && <p class="hint">A typical card: {likely.text}</p>}
            </li>
          );
        })}
      </ol>
      {lines.length > shown && (
        <Button onClick={() => setShown(shown + LINES_AT_ONCE)}>
          {`Show more of the ${grouped(lines.length)} lines`}
        </Button>
      )}
    </>
  );
}
