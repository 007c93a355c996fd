import { formatDeck, type Match, makeCards, summarizeMatch } from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import { useMemo } from "preact/hooks";
import { Button, ConfirmButton, DownloadButton } from "../../../ui/buttons";
import { Card, Fold } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { Stage } from "../../../ui/stage";
import { useSame } from "../../../work/use-answer";
import { EngineStatus } from "../engine-status";
import type { BoardForm } from "../fields";
import { lookOf } from "../look";
import { LookPanel } from "../look-panel";
import { ErrorFilter } from "../match/error-filter";
import { filterOf } from "../match/filter";
import { NoMatch } from "../match/no-match";
import { useMatch } from "../match/use-match";
import { OpenOrPaste } from "../open-file";
import { Standing } from "../standing";
import { type Progress, progressFields, readProgress } from "./progress";
import { QuestionList } from "./question-list";
import { QuestionStage } from "./question-stage";
import { describeScore, dueOf, isMissed } from "./questions";
import { useQuestions } from "./use-questions";

function Quiz({ form, match }: { form: BoardForm; match: Match }) {
  const filter = useSame(filterOf(form.values));
  const cards = useMemo(() => makeCards([match], filter), [match, filter]);
  const {
    replies,
    question: shownId,
    problem,
  } = useMemo(() => readProgress(form.values, match), [form.values, match]);
  const { questions, isJudging } = useQuestions(cards, replies);
  const { title } = useMemo(() => summarizeMatch(match), [match]);
  const record = (progress: Progress) => form.update(progressFields(progress));
  const show = (question: string) => form.amend(progressFields({ replies, question }));
  /** Forgets the answers to these questions, and to no others that the filter hides. */
  const askAgain = (again: typeof questions) =>
    record({
      replies: replies.filter(({ id }) => !again.some(({ card }) => card.id === id)),
      question: "",
    });

  const due = dueOf(questions);
  const picked = questions.find(({ card }) => card.id === shownId);
  const question = picked ?? due[0];
  const unasked = cards.length - questions.length;
  const list = <QuestionList questions={questions} shown={question} onShow={show} />;
  const startOver = (
    <ConfirmButton
      disabled={questions.every(({ tries }) => tries.length === 0)}
      question="Forget your answers?"
      yes="Forget them"
      onConfirm={() => askAgain(questions)}
    >
      Start over
    </ConfirmButton>
  );
  const settings = (
    <>
      <Card title={title}>
        <Notice
          problem={problem}
          warnings={
            unasked > 0
              ? [{ message: `the deck has ${plural(unasked, "card")} that cannot be asked here` }]
              : []
          }
        />
        <ErrorFilter form={form} match={match} />
        <div class="row">
          {question && startOver}
          <OpenOrPaste form={form} />
        </div>
      </Card>
      {cards.length > 0 && (
        <Fold title="Cards for Anki">
          <p class="hint">
            These errors make {plural(cards.length, "card")}. In Anki, choose File, then Import.
          </p>
          <DownloadButton
            name="deck.txt"
            text={() => formatDeck(cards, { ...lookOf(form.values), deck: title })}
          >
            Download the Anki deck
          </DownloadButton>
        </Fold>
      )}
      <LookPanel form={form} names={match.players} />
    </>
  );

  if (question) {
    const { id } = question.card;
    const tried = picked?.tries.at(-1);
    const number = `${questions.indexOf(question) + 1} of ${questions.length}`;
    const isAgain = question.tries.length > (tried ? 1 : 0);
    return (
      <QuestionStage
        key={`${id} ${question.tries.length - (tried ? 1 : 0)}`}
        form={form}
        question={question}
        place={isAgain ? `${number}, again` : number}
        score={describeScore(questions)}
        tried={tried}
        isJudging={isJudging}
        onAnswer={(answer) => record({ replies: [...replies, { id, answer }], question: id })}
        onNext={() => show("")}
      >
        {settings}
        <Card title="Questions, worst error first">{list}</Card>
      </QuestionStage>
    );
  }
  if (questions.length === 0) {
    return (
      <Stage page={<p class="headline">No error is large enough to ask about.</p>}>
        {settings}
      </Stage>
    );
  }
  const misses = questions.filter(isMissed);
  const mended = misses.filter(({ tries }) => tries.at(-1)!.isRight).length;
  return (
    <Stage
      score={
        <Standing aside={misses.length > 0 ? `${mended} more at the second try` : "No misses"}>
          {describeScore(questions)}
        </Standing>
      }
      page={list}
      actions={
        <>
          {startOver}
          <Button primary once disabled={misses.length === 0} onClick={() => askAgain(misses)}>
            Try the misses again
          </Button>
        </>
      }
    >
      {settings}
    </Stage>
  );
}

export function QuizView({ form }: { form: BoardForm }) {
  const open = useMatch(form);
  if (!open.match) return <NoMatch form={form} open={open} />;
  if (open.isAnalyzed) return <Quiz form={form} match={open.match} />;
  const page = (
    <div class="stack invitation">
      <p class="headline">{summarizeMatch(open.match).title}</p>
      <p>The quiz starts once the match is analysed.</p>
      <EngineStatus job={open.engine} />
      <div class="row">
        <OpenOrPaste form={form} />
      </div>
    </div>
  );
  return <Stage page={page} />;
}
