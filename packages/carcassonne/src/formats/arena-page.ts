// Finds a Board Game Arena log in the source of its replay page, or in a line copied from there.
import { InputError } from "@games/internal";

/** The page also declares and reads the variable, so only an assignment of a literal counts. */
const ASSIGNMENT = /\bg_gamelogs\s*=\s*(?:\(\s*)?(?=\{\s*"|\[\s*\{)/;

/** Where the JSON that begins at `start` ends, or where the text does if it is cut off. */
function endOfJson(text: string, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isInString = !isInString;
    else if (isInString) at += mark === "\\" ? 1 : 0;
    else if (mark === "{" || mark === "[") depth++;
    else if ((mark === "}" || mark === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}

/** The log's JSON without the script around it. It stays on its line, which an error may name. */
export function cutOutLog(text: string): string {
  const found = ASSIGNMENT.exec(text);
  if (!found) return text.trimEnd().replace(/;$/, "");
  const start = found.index + found[0].length;
  const end = endOfJson(text, start);
  if (ASSIGNMENT.test(text.slice(end))) {
    const reason = "the input has several Board Game Arena logs; expected one, so save each alone";
    throw new InputError("many-games", reason);
  }
  return text.slice(0, start).replace(/[^\n]+/g, "") + text.slice(start, end);
}
