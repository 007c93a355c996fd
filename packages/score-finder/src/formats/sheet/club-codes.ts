// British clubs' classes have the gender before the bow: `GC` is gents compound, `JLRU14` a girl's recurve.
import { headingKey } from "@games/internal/columns";
import type { Bow, Gender } from "../../types";

const CODE = /^(?<junior>j)?(?<gender>[gmlw])(?<bow>[rcbl]) ?(?<under>u ?\d\d)?$/;
const BOWS: Readonly<Record<string, Bow>> = {
  r: "recurve",
  c: "compound",
  b: "barebow",
  l: "longbow",
};
/** A longbow, a Master Bowman, a country and a title. */
const MEANS_OTHER = /^(lb|mb|gb|mr)$/i;

/** Whether a column has only such codes, and they are not all ones that have another meaning. */
export function areClubCodes(cells: readonly string[]): boolean {
  return (
    cells.every((cell) => CODE.test(headingKey(cell))) &&
    cells.some((cell) => !MEANS_OTHER.test(cell))
  );
}

/** What a cell of such a column says. `age` is in a sheet's words, as `u14` or `junior`, or else empty. */
export function readClubCode(cell: string): { bow: Bow; gender: Gender; age: string } | undefined {
  const { junior, gender, bow, under } = CODE.exec(headingKey(cell))?.groups ?? {};
  if (!bow) return undefined;
  const age = under ?? (junior ? "junior" : "");
  return { bow: BOWS[bow]!, gender: gender === "g" || gender === "m" ? "open" : "female", age };
}
