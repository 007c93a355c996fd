/** Whether two pieces of plain data are equal. Unlike a comparison of JSON, it copies no long text. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => isSame(first![key], second![key]));
}
