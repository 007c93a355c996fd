import { useLayoutEffect, useRef } from "preact/hooks";
import { inWords, type Problem } from "../work/attempt";
import { usePanel } from "./panel";

interface Warning {
  readonly message: string;
  readonly line?: number | undefined;
}

interface Props {
  readonly problem?: Problem | string | undefined;
  /** The label of the control that the problem is about. */
  readonly label?: string;
  readonly warnings?: readonly Warning[] | undefined;
  readonly id?: string;
}

const WARNINGS_SHOWN = 8;

/** Library messages start in lower case, to follow `error:` on a terminal. */
function asSentence(message: string): string {
  return message.replace(/^[a-z](?=[a-z]*\s)/, (letter) => letter.toUpperCase());
}

/** Opens whatever it is folded into, so that no problem goes unseen. */
function Alert({ id, children }: { id: string | undefined; children: string }) {
  const alert = useRef<HTMLParagraphElement>(null);
  const panel = usePanel();
  useLayoutEffect(() => {
    const element = alert.current!;
    for (let at = element.closest("details"); at; at = at.parentElement!.closest("details")) {
      at.open = true;
    }
    if (!element.closest(".panel")) return;
    panel.setOpen(true);
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  }, []);
  return (
    <p ref={alert} class="problem" role="alert" id={id}>
      {children}
    </p>
  );
}

const items = (warnings: readonly Warning[]) =>
  warnings.map(({ message, line }, at) => (
    <li key={at}>{line ? `Line ${line}: ${message}` : asSentence(message)}</li>
  ));

export function Notice({ problem, label, warnings = [], id }: Props) {
  const rest = warnings.slice(WARNINGS_SHOWN);
  return (
    <>
      {problem && (
        <Alert id={id}>
          {asSentence(typeof problem === "string" ? problem : inWords(problem, label))}
        </Alert>
      )}
      {warnings.length > 0 && (
        <ul class="warnings" aria-label="Warnings">
          {items(warnings.slice(0, WARNINGS_SHOWN))}
          {rest.length > 0 && (
            <li>
              <details>
                <summary>And {rest.length} more</summary>
                <ul>{items(rest)}</ul>
              </details>
            </li>
          )}
        </ul>
      )}
    </>
  );
}
