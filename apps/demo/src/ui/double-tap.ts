// The second tap of two may land on another control, which the first has put there.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 15;

let first: MouseEvent | undefined;

/** Has a second tap in the same place count for nothing. */
export function expectEcho(event: MouseEvent | undefined): void {
  first = event;
}

export function isEcho({ timeStamp, detail, target, clientX, clientY }: MouseEvent): boolean {
  if (!first || timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  const isByKey = detail === 0;
  const moved = Math.hypot(clientX - first.clientX, clientY - first.clientY);
  return isByKey ? target === first.target : moved < DOUBLE_TAP_PIXELS;
}
