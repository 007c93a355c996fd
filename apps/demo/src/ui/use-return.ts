import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for the item of a long list from which another document was opened, so that Back finds it in view. */
export function useReturn<Item extends Element>() {
  const item = useRef<Item>(null);
  useLayoutEffect(() => {
    item.current?.closest("details")?.setAttribute("open", "");
    item.current?.scrollIntoView({ block: "center" });
  }, []);
  return item;
}
