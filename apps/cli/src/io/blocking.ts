/**
 * Has each write to standard output wait until its reader has taken it. Otherwise Node keeps in
 * memory whatever a pipe has no room for, and a signal loses that. It has no public way to ask.
 */
export function makeOutputBlocking(): void {
  const { _handle } = process.stdout as { _handle?: { setBlocking?(isBlocking: boolean): void } };
  _handle?.setBlocking?.(true);
}
