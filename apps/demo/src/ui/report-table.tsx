import { HeaderRow } from "./layout";
import "./report-table.css";

/** So many columns fit a phone. */
const FEW_COLUMNS = 5;

interface Props {
  readonly label: string;
  /** The first row is the header. */
  readonly table: readonly (readonly string[])[];
}

/** Where a wide table lacks room, each row is a few lines, in which every figure has its heading. */
export function ReportTable({ label, table: [head = [], ...rows] }: Props) {
  return (
    <div class="report-table">
      <table class={head.length > FEW_COLUMNS ? "wide" : undefined} aria-label={label}>
        <HeaderRow cells={head} />
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column} data-heading={head[column + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
