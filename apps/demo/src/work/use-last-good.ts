import { useRef } from "preact/hooks";

/** The value, or the last one there was, so that a picture stays while its text is half typed. */
export function useLastGood<Value>(value: Value | undefined, fallback: () => Value): Value {
  const last = useRef(value);
  last.current = value ?? last.current ?? fallback();
  return last.current;
}
