import type { Query } from "@games/score-finder";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { capitalised, grouped } from "../../../ui/format";
import { useIsOld } from "../../../ui/result";
import { COUNTS } from "../fields";
import { ROUNDS } from "../rounds/targets";
import type { SheetLine } from "./tasks";

const LINES_AT_ONCE = 200;
const BADGES = { impossible: "badge bad", surprising: "badge", ordinary: "badge fine" };
const NOUNS = { xCount: "Xs", tens: "tens", golds: "golds", hits: "hits", nines: "nines" };

/** The fields that ask a line's query. Its bounds are all exact counts. */
export function fieldsOf(query: Query) {
  const { round = "", score, subtotals = [], bounds = [] } = query;
  return {
    ...Object.fromEntries(COUNTS.map((name) => [name, String(query[name] ?? "")])),
    ...(typeof round === "string"
      ? { round }
      : {
          ownRound: JSON.stringify({
            ...round,
            name: `${ROUNDS[round.name ?? ""] ?? round.name} as shot`,
          }),
        }),
    score: String(score),
    subtotals: subtotals.map((subtotal) => subtotal ?? "?").join(" "),
    bounds: bounds.map(({ rings, min }) => `${rings.join("+")}=${min}`).join(", "),
    misses: query.hits === undefined ? "any" : "",
  };
}

function factsOf(line: SheetLine): string {
  const { round, handicap, golds, tens } = line;
  const counts = COUNTS.filter(
    (name) => line[name] !== undefined && !(name === "tens" && tens === golds),
  );
  return [
    ...counts.map((name) => `${capitalised(NOUNS[name])} ${line[name]}`),
    handicap !== null && `Handicap ${handicap}`,
    round && ROUNDS[round],
    `Line ${line.line}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  readonly lines: readonly SheetLine[];
  onCards(query: Query, name: string): void;
}

export function SheetLines({ lines, onCards }: Props) {
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const isOld = useIsOld();
  return (
    <>
      <ol class="checked-lines" aria-label="Verdicts">
        {lines.slice(0, shown).map((line, at) => {
          const { name, score, verdict, reasons, notes, likely, query } = line;
          const said = [...reasons, ...notes].join(" ");
          return (
            <li key={at}>
              {query && (
                <Button
                  label={`Cards of ${name}`}
                  disabled={isOld}
                  onClick={() => onCards(query, name && `${name}, ${score}`)}
                >
                  Cards
                </Button>
              )}
              <p>
                <b>{name}</b> {score}{" "}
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
