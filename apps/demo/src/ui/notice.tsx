import { inWords, type Problem } from "../work/attempt";

interface Props {
  readonly problem?: Problem | string | undefined;
  /** The label of the control that the problem is about. */
  readonly label?: string;
  readonly warnings?: readonly { message: string; line?: number | undefined }[] | undefined;
  readonly id?: string;
}

const WARNINGS_SHOWN = 8;

/** Library messages start in lower case, to follow `error:` on a terminal. */
function asSentence(message: string): string {
  return message.replace(/^[a-z](?=[a-z]*\s)/, (letter) => letter.toUpperCase());
}

export function Notice({ problem, label, warnings = [], id }: Props) {
  const more = warnings.length - WARNINGS_SHOWN;
  return (
    <>
      {problem && (
        <p class="problem" role="alert" id={id}>
          {asSentence(typeof problem === "string" ? problem : inWords(problem, label))}
        </p>
      )}
      {warnings.length > 0 && (
        <ul class="warnings" aria-label="Warnings">
          {warnings.slice(0, WARNINGS_SHOWN).map(({ message, line }) => (
            <li key={`${line} ${message}`}>
              {line ? `Line ${line}: ${message}` : asSentence(message)}
            </li>
          ))}
          {more > 0 && <li>And {more} more.</li>}
        </ul>
      )}
    </>
  );
}
