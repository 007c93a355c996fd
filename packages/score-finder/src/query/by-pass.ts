/** A sheet's number for each pass, with null for a blank. */
export type ByPass = readonly (number | null)[];

/** Their sum, without the error that adding decimals leaves. */
export function totalOf(list: ByPass): number {
  return Number(list.reduce((sum: number, item) => sum + (item ?? 0), 0).toFixed(2));
}
