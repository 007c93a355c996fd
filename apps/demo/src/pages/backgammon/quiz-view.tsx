import {
  type Card as FlashCard,
  formatDeck,
  listChoices,
  makeCards,
  renderCard,
} from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Button, DownloadButton } from "../../ui/buttons";
import { JobStatus } from "../../ui/job-status";
import { Card, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { Stepper } from "../../ui/stepper";
import { readStep } from "../../work/read-field";
import { useSame } from "../../work/use-answer";
import { AnalysisCard } from "./analysis-card";
import { ErrorFilter, filterOf } from "./errors-card";
import { type BoardForm, lookOf } from "./fields";
import { OpenFile } from "./open-file";
import { useMatch } from "./use-match";

interface Props {
  readonly form: BoardForm;
  readonly cards: readonly FlashCard[];
  /** The controls that choose the cards. */
  readonly children: ComponentChildren;
}

function Quiz({ form, cards, children }: Props) {
  const { step, problem } = readStep(form.values.card, 1, cards.length);
  const goTo = (to: number) => form.amend({ card: String(to) });
  const card = cards[step - 1]!;
  const typed = form.values.answers.split(",");
  const answers = cards.map((one, at) =>
    typed[at] ? listChoices(one)[Number(typed[at])] : undefined,
  );
  const chosen = answers[step - 1];
  const choose = (index: number) =>
    form.update({ answers: cards.map((_, at) => (at === step - 1 ? index : typed[at])).join() });

  const sides = renderCard(
    { ...card, analysis: undefined, comment: undefined },
    lookOf(form.values),
  );
  const stage = (
    <>
      <div class="layered board">
        <Picture svg={chosen ? sides.back : sides.front} class="framed" />
      </div>
      <Stepper noun="card" at={step} first={1} last={cards.length} onStep={goTo} />
      <Notice problem={problem} />
    </>
  );
  const given = answers.filter((answer) => answer !== undefined);
  const score = `${given.filter(({ isRight }) => isRight).length} of ${given.length} right`;
  return (
    <Workbench stage={stage}>
      <Card title={`${step} of ${cards.length}: ${card.question}`}>
        <fieldset class="row" aria-label="Answers">
          {listChoices(card).map(({ text }, index) => (
            <Button
              key={text}
              pressed={text === chosen?.text}
              disabled={chosen && text !== chosen.text}
              onClick={() => choose(index)}
            >
              {text}
            </Button>
          ))}
        </fieldset>
        <p role="status">
          {chosen && (
            <>
              <b class={chosen.isRight ? "badge fine" : "badge bad"}>
                {chosen.isRight ? "Right" : "Wrong"}
              </b>{" "}
              {card.answer}. You have {score}.
            </>
          )}
        </p>
        <div class="row">
          <Button
            primary
            disabled={!chosen || step === cards.length}
            onClick={() => goTo(step + 1)}
          >
            Next question
          </Button>
          <Button
            disabled={given.length === 0}
            onClick={() => form.update({ answers: "", card: "1" })}
          >
            Start over
          </Button>
        </div>
      </Card>
      {chosen && (
        <AnalysisCard
          position={card.position}
          names={card.names}
          analysis={card.analysis}
          comment={card.comment}
        />
      )}
      {children}
    </Workbench>
  );
}

export function QuizView({ form }: { form: BoardForm }) {
  const job = useMatch(form);
  const read = job.current;
  const filter = useSame(filterOf(form.values));
  const cards = useMemo(() => (read ? makeCards([read.match], filter) : []), [read, filter]);
  const deck = () => formatDeck(cards, { ...lookOf(form.values), deck: read!.summary.title });
  const source = (
    <Card title={read?.summary.title ?? "The match"}>
      <JobStatus job={job} doing="Reading" />
      <Notice problem={job.problem} warnings={form.note ? [{ message: form.note }] : []} />
      {read?.ratings && <ErrorFilter form={form} read={read} />}
      {read && (
        <p class="hint">
          {read.ratings
            ? `These errors make ${plural(cards.length, "card")}. In Anki, import the deck with File, then Import.`
            : "This match has no analysis, so there is nothing to ask. Open an .xg file, or an .sgf that GNU Backgammon has analysed."}
        </p>
      )}
      <div class="row">
        <OpenFile form={form}>Open a match</OpenFile>
        {cards.length > 0 && (
          <DownloadButton name="deck.txt" text={deck}>
            Download the Anki deck
          </DownloadButton>
        )}
      </div>
    </Card>
  );
  if (cards.length === 0) return <div class="lone">{source}</div>;
  return (
    <Quiz form={form} cards={cards}>
      {source}
    </Quiz>
  );
}
