import type { ColumnRoles, ListedColumn } from "@games/score-finder";
import { Fragment } from "preact";
import { Button } from "../../../ui/buttons";

const RINGS = [8, 7, 6, 5, 4, 3, 2, 1];

/** By what the option `columns` takes. */
const CHOICES: readonly (readonly [string, string])[] = [
  ["ignore", "Left out"],
  ["name", "Name"],
  ["score", "Score"],
  ["tens", "10+X"],
  ["xCount", "Xs"],
  ["nines", "Nines"],
  ["hits", "Hits"],
  ["golds", "Golds"],
  ["subtotal", "Subtotal"],
  ["runningTotal", "Running total"],
  ["round", "Round"],
  ["date", "Date"],
  ["bow", "Bow"],
  ["class", "Class"],
  ["gender", "Gender"],
  ["age", "Age group"],
  ["rank", "Place"],
  ["club", "Club"],
  ["handicap", "Handicap"],
  ["allowance", "Allowance"],
  ["adjusted", "Adjusted"],
  ...RINGS.map((ring) => [String(ring), `Count of ${ring}s`] as const),
  ["misses", "Misses"],
];

/** With the roles that need a heading to make sense, or that are only ever passed over. */
const LABELS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(CHOICES),
  ring: "Ring count",
  passCount: "Part count",
  bib: "Number",
  target: "Target",
  remarks: "Remarks",
  matchPlay: "Match play",
};

const needsLook = ({ isInDoubt, source, dropsNumbers }: ListedColumn) =>
  Boolean(isInDoubt || source === "guessed" || dropsNumbers);

/** Such as `1 guessed, 2 not used`. It is empty where every column is known. */
export function describeDoubts(tables: readonly (readonly ListedColumn[])[]): string {
  const open = tables.flat().filter(({ isInDoubt }) => !isInDoubt);
  const counts = {
    "to choose": tables.flat().length - open.length,
    guessed: open.filter(({ source }) => source === "guessed").length,
    "not used": open.filter(({ dropsNumbers }) => dropsNumbers).length,
  };
  return Object.entries(counts)
    .flatMap(([words, count]) => (count > 0 ? `${count} ${words}` : []))
    .join(", ");
}

const headingOf = ({ heading, number }: ListedColumn) => heading || `Column ${number}`;

function remarkOn({ isInDoubt, source, dropsNumbers }: ListedColumn): string {
  if (isInDoubt) return "choose";
  if (dropsNumbers) return "not used";
  return { guessed: "a guess", stated: "your choice", known: "" }[source];
}

interface MenuProps {
  readonly column: ListedColumn;
  readonly stated: string | undefined;
  /** Empty leaves the column to the library again. */
  onChange(role: string): void;
}

function Menu({ column, stated, onChange }: MenuProps) {
  const label = LABELS[column.role] ?? column.role;
  const isUnsure = column.isInDoubt || column.source === "guessed";
  const isChoice = (role: string) => CHOICES.some(([choice]) => choice === role);
  // What is unsure is no choice yet, so that choosing the same role can confirm it.
  const value = stated ?? (isUnsure || !isChoice(column.role) ? "" : column.role);
  return (
    <select
      aria-label={`Column ${column.number}${column.heading && `, ${column.heading}`}`}
      aria-invalid={column.isInDoubt || undefined}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    >
      {value === "" && <option value="">{isUnsure ? `${label}?` : label}</option>}
      {stated !== undefined && <option value="">As the sheet says</option>}
      {stated !== undefined && !isChoice(stated) && <option value={stated}>{label}</option>}
      {CHOICES.map(([role, text]) => (
        <option key={role} value={role}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface Props {
  readonly tables: readonly (readonly ListedColumn[])[];
  readonly roles: ColumnRoles;
  onChange(roles: ColumnRoles): void;
}

/** The top of each table of a sheet, with a menu over each column. */
export function ColumnMenus({ tables, roles, onChange }: Props) {
  function state(key: string, role: string) {
    const others = Object.entries(roles).filter(([other]) => other !== key);
    onChange(Object.fromEntries(role ? [...others, [key, role]] : others));
  }
  const statedOf = ({ key }: ListedColumn) => (Object.hasOwn(roles, key) ? roles[key] : undefined);
  return (
    <div class="stack">
      {tables.map((columns, at) => (
        <Fragment key={at}>
          {tables.length > 1 && <h3>Table {at + 1}</h3>}
          <ol class="column-menus" aria-label={tables.length > 1 ? `Table ${at + 1}` : "The table"}>
            {columns.map((column) => (
              <li key={column.number} class={needsLook(column) ? "unsure" : undefined}>
                <Menu
                  column={column}
                  stated={statedOf(column)}
                  onChange={(role) => state(column.key, role)}
                />
                <small>{remarkOn(column)}</small>
                <b>{headingOf(column)}</b>
                {column.cells.map((cell, row) => (
                  <span key={row}>{cell}</span>
                ))}
              </li>
            ))}
          </ol>
        </Fragment>
      ))}
      {Object.keys(roles).length > 0 && (
        <div class="row">
          <Button onClick={() => onChange({})}>Forget my choices</Button>
        </div>
      )}
    </div>
  );
}
