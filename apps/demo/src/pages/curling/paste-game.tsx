import { parseLineScores, readText } from "@games/curling";
import { useMemo } from "preact/hooks";
import { Button, OpenButton } from "../../ui/buttons";
import { TextArea } from "../../ui/fields";
import { Fold } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { attempt } from "../../work/attempt";
import { readChoice } from "../../work/read-field";
import { type CurlingForm, FORMATS } from "./fields";
import { gameFields } from "./line-score";

const GAMES_LISTED = 200;

export function PasteGame({ form }: { form: CurlingForm }) {
  const { lineScores: pasted } = form.values;
  // A pasted table seldom says that it is doubles, so the page's choice stands in.
  const format = readChoice(form.values.format, FORMATS) === "doubles" ? "doubles" : undefined;
  const read = (text: string) =>
    text.trim() ? attempt(() => parseLineScores(text, { format })) : undefined;
  const parsed = useMemo(() => read(pasted), [pasted, format]);
  const games = parsed?.value?.games ?? [];

  function paste(text: string) {
    const first = read(text)?.value?.games.find(({ error }) => !error);
    form.update({ lineScores: text, ...(first && gameFields(first)) });
  }

  function open(bytes: Uint8Array) {
    const { value, problem } = attempt(() => readText(bytes));
    if (value !== undefined) paste(value);
    return problem;
  }

  return (
    <Fold title="Paste or open a line score" open={Boolean(pasted)}>
      <TextArea
        label="Line score"
        rows={4}
        hint="From a results page or a spreadsheet, or curling.io’s JSON."
        {...form.bind("lineScores", parsed?.problem)}
        onChange={paste}
      />
      <Notice warnings={parsed?.value?.warnings} />
      {games.length > 1 && (
        <ol class="picks scroller" aria-label="Games in the file">
          {games.slice(0, GAMES_LISTED).map((game, index) => (
            <li key={index}>
              <Button disabled={Boolean(game.error)} onClick={() => form.update(gameFields(game))}>
                {game.title ?? `Game ${index + 1}`}
                <span class="hint">
                  {game.error?.message ?? Object.values(game.names ?? {}).join(" v ")}
                </span>
              </Button>
            </li>
          ))}
        </ol>
      )}
      {games.length > GAMES_LISTED && (
        <p class="hint">
          These are the first {GAMES_LISTED} of {games.length} games.
        </p>
      )}
      <div class="row">
        <OpenButton onOpen={open}>Open a file</OpenButton>
      </div>
    </Fold>
  );
}
