import { useEffect, useRef } from "preact/hooks";

type Taker = { current: (files: File[]) => void };

/** The first that a view has is the one that takes a file. */
const takers: Taker[] = [];

/** Takes files that are dropped anywhere on the page. */
export function useDrop(onDrop: Taker["current"]): void {
  const taker = useRef(onDrop);
  taker.current = onDrop;
  useEffect(() => {
    takers.push(taker);
    return () => void takers.splice(takers.indexOf(taker), 1);
  }, []);
}

/** Without this, a browser leaves the page to show a file that no view takes. */
export function followDrops(otherwise: Taker["current"]): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      const files = type === "drop" ? [...event.dataTransfer.files] : [];
      if (files.length > 0) (takers[0]?.current ?? otherwise)(files);
    });
  }
}
