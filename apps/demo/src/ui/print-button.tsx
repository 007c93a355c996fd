import { useState } from "preact/hooks";
import { failure, type Problem } from "../work/attempt";
import { Button } from "./buttons";
import { Notice } from "./notice";
import { useIsOld } from "./result";

type Pages = Iterable<string>;

/** While these are in the document, they are all that it prints. */
function print(pages: Pages): void {
  document.querySelector(".printed")?.remove();
  const paper = Object.assign(document.createElement("div"), {
    className: "printed",
    innerHTML: [...pages].join(""),
  });
  document.body.append(paper);
  // Not at `afterprint`, which a phone sends before it has made its preview.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => paper.remove(), { once: true });
  }
  window.print();
}

/** Prints a library's own pages, one SVG a sheet. The browser's dialog can save them as a PDF. */
export function PrintButton(props: { children: string; pages(): Pages | Promise<Pages> }) {
  const [problem, setProblem] = useState<Problem>();
  async function start() {
    setProblem(undefined);
    try {
      print(await props.pages());
    } catch (error) {
      setProblem(failure(error).problem);
    }
  }
  return (
    <>
      <Button once disabled={useIsOld()} onClick={start}>
        {props.children}
      </Button>
      <Notice problem={problem} />
    </>
  );
}
