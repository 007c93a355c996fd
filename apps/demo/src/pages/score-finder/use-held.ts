import { useEffect, useRef, useState } from "preact/hooks";

const PAUSE_MS = 1200;

/** Whether something has changed within the time that a person takes to find the next key. */
export function useIsChanging(value: unknown): boolean {
  const [settled, setSettled] = useState(() => value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(() => value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled !== value;
}

/** The value, or while it is held back the last one that was not. */
export function useHeld<Value>(value: Value | undefined, isHeld: boolean): Value | undefined {
  const shown = useRef<Value | undefined>(undefined);
  if (!isHeld) shown.current = value;
  return shown.current;
}
