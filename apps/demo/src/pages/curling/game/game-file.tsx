// The file of line scores that a game was taken from. Each game that is taken is a document of its own.
import { type RecordedGame, scoreGame } from "@games/curling";
import { useMemo } from "preact/hooks";
import { useReading } from "../../../work/use-answer";
import type { CurlingForm } from "../fields";
import { GamePicker } from "../files/game-picker";
import { notesText } from "../files/notes";
import { OpenOrPaste } from "../files/open-or-paste";
import { READERS } from "../files/readers";
import { OPEN_GAME, READ_LINE_SCORES } from "../tasks";
import { totalsInWords } from "../wording";
import { gameFields } from "./line-score";

export function useGameFile({ values: { lineScores: text } }: CurlingForm) {
  return useReading(READ_LINE_SCORES, READERS.lineScores, text.trim() ? { text } : undefined);
}

function openGame(
  form: CurlingForm,
  game: RecordedGame,
  number: number,
  lineScores: string,
  notes: string,
) {
  form.open("game", { ...gameFields(game), lineScores, lineGame: String(number), notes });
}

export function OpenGame({ form }: { form: CurlingForm }) {
  return (
    <OpenOrPaste
      task={OPEN_GAME}
      label="Line score"
      hint="From a results page or a spreadsheet, or curling.io’s JSON. It opens as another game."
      text={form.values.lineScores}
      onOpen={({ value }) =>
        openGame(form, value.game, value.number, value.text, notesText(value.notes))
      }
    />
  );
}

export function OtherGames({
  form,
  file,
}: {
  form: CurlingForm;
  file: ReturnType<typeof useGameFile>;
}) {
  const { lineScores, lineGame, notes, ends } = form.values;
  const { games = [], count = 0 } = file.current ?? {};
  const listed = useMemo(
    () =>
      games.map((game, at) => ({
        title: game.title ?? `Game ${at + 1}`,
        about: game.error?.message ?? totalsInWords(scoreGame(game)),
        isUnreadable: Boolean(game.error),
      })),
    [file.current],
  );
  // A link may bring a file from which no game has been taken yet.
  if (count < (ends || lineGame ? 2 : 1)) return null;
  return (
    <GamePicker
      games={listed}
      count={count}
      chosen={Number(lineGame) || undefined}
      onPick={(number) => openGame(form, games[number - 1]!, number, lineScores, notes)}
    />
  );
}
