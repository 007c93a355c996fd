import { type Game, type ParsedGame, parseGame, type Warning } from "@games/carcassonne";
import { useMemo, useState } from "preact/hooks";
import type { Link } from "../../link/codec";
import { useForm } from "../../link/use-form";
import { TextArea } from "../../ui/fields";
import { Card, PageHeading } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { attempt } from "../../work/attempt";
import { readChoice } from "../../work/read-field";
import { DEFAULTS, exampleGame, recordText, SEATS, VIEWS } from "./fields";
import { NewGame } from "./new-game";
import { PlayView } from "./play-view";
import { ReviewView } from "./review-view";
import { type GameFields, savedGames, saveGame } from "./saved-games";
import { SavedList } from "./saved-list";
import { standing } from "./wording";
import "./carcassonne.css";

const NOT_KEPT = "This browser will not store the game. The address holds it, or save the record.";

const fieldsOf = ({ record, seats }: GameFields) => ({ record, seats, view: "play", move: "" });

function opening() {
  const [latest] = savedGames();
  return latest ? fieldsOf(latest) : { record: recordText(exampleGame()), seats: "person,greedy" };
}

export function Page({ link }: { link: Link }) {
  const form = useForm(link, DEFAULTS, opening);
  const { record, seats: seatText } = form.values;
  const [isKept, setKept] = useState(true);
  const { value: parsed, problem } = useMemo(() => attempt(() => parseGame(record)), [record]);
  const game = parsed?.game;
  // A file's warnings are about the file, so its record in the link cannot give them again.
  const [opened, setOpened] = useState<{ record: string; warnings: readonly Warning[] }>();
  const warnings = (opened?.record === record ? opened : parsed)?.warnings.map(
    ({ move, message }) => ({
      message: move ? `move ${move}: ${message}` : message,
    }),
  );
  const listed = seatText.split(",");
  const seats = game?.names.map((_, player) => readChoice(listed[player] ?? "", SEATS)) ?? [];
  const unknownSeat = listed.find((seat) => seat && !Object.hasOwn(SEATS, seat));
  const view = readChoice(form.values.view, VIEWS);

  function keep(next: Game, seats: string, view: keyof typeof VIEWS, from?: GameFields) {
    const fields = { record: recordText(next), seats };
    form.update({ ...fields, view, move: "" });
    setKept(saveGame(fields, standing(next), from));
  }
  const advance = (next: Game) => keep(next, seatText, "play", { record, seats: seatText });
  function open({ game: next, warnings }: ParsedGame) {
    setOpened({ record: recordText(next), warnings });
    keep(next, "", "review");
  }

  return (
    <>
      <PageHeading title="Carcassonne" form={form} views={VIEWS}>
        <Notice
          problem={
            unknownSeat && `The link seats a bot called “${unknownSeat}”. A person plays for it.`
          }
        />
        <Notice problem={isKept ? undefined : NOT_KEPT} warnings={warnings} />
      </PageHeading>
      {game && view === "play" && (
        <PlayView game={game} seats={seats} onChange={advance} onOpen={open} />
      )}
      {game && view === "review" && (
        <ReviewView
          game={game}
          move={form.bind("move")}
          onOpen={open}
          onBranch={(next) => keep(next, seatText, "play")}
        />
      )}
      {(!game || view === "games") && (
        <div class="columns lobby">
          {!game && view !== "games" && (
            <Card title="This game cannot be opened">
              <TextArea label="Record" rows={8} wrap {...form.bind("record", problem)} />
            </Card>
          )}
          <NewGame onStart={(next, chosen) => keep(next, chosen.join(), "play")} />
          <SavedList onResume={(saved) => form.update(fieldsOf(saved))} />
        </div>
      )}
    </>
  );
}
