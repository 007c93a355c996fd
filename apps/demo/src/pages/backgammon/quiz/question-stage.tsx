import { listChoices } from "@games/backgammon-render";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Stage } from "../../../ui/stage";
import { AnalysisCard } from "../analysis-card";
import { Board } from "../board/board";
import { usePlay } from "../board/use-play";
import type { BoardForm } from "../fields";
import { lookOf } from "../look";
import { Standing } from "../standing";
import { deciderOf, lossText, namesOr } from "../wording";
import type { Question, Try } from "./questions";

interface Props {
  readonly form: BoardForm;
  readonly question: Question;
  /** Such as `2 of 7`. */
  readonly place: string;
  readonly score: string;
  /** Undefined while the question is being asked. */
  readonly tried: Try | undefined;
  /** Whether the engine is at work on a play that the analysis does not list. */
  readonly isJudging: boolean;
  onAnswer(answer: string): void;
  onNext(): void;
  readonly children: ComponentChildren;
}

function describeTry({ answer, loss, isUnlisted }: Try): string {
  if (!isUnlisted) return loss ? `Your ${answer} loses ${lossText(loss)}.` : "";
  if (loss === undefined) return `Your ${answer} is not in the file's analysis.`;
  return `By the engine, your ${answer} loses ${lossText(loss)}.`;
}

function Verdict({ tried: { isRight }, isJudging }: { tried: Try; isJudging: boolean }) {
  if (isRight === undefined) return <b class="badge">{isJudging ? "Judging…" : "Not judged"}</b>;
  return <b class={isRight ? "badge fine" : "badge bad"}>{isRight ? "Right" : "Missed"}</b>;
}

/** One card: asked, and then with its verdict on the same screen. */
export function QuestionStage(props: Props) {
  const { form, question, place, score, tried, isJudging, onAnswer, onNext, children } = props;
  const { card } = question;
  const { position } = card;
  const names = namesOr(card.names, form.values.light);
  const rolled = usePlay(position);
  const playing = tried ? undefined : rolled;
  const [looked, setLooked] = useState<string>();
  const play = tried && (looked ?? card.play);
  const decider = deciderOf(position);
  const look = lookOf(form.values);
  // A play may need them.
  const hide = look.hide?.filter((part) => part !== "bar" && part !== "trays");
  const options = { near: decider, numbers: decider, ...look, hide, names, play };

  const line = tried ? (
    <p class="quiz-line">
      <Verdict tried={tried} isJudging={isJudging} /> <b>{card.answer}.</b> {describeTry(tried)} You
      have {score}.
    </p>
  ) : (
    <p class="quiz-line">
      {playing?.isBegun ? <b>{playing.play}</b> : `You are ${names[decider]}.`}{" "}
      {playing && !playing.isBegun && "Drag a checker, or tap it and then where it goes."}
    </p>
  );
  const choices = !rolled && (
    <fieldset class="choices" aria-label="Answers">
      {listChoices(card).map(({ text }) => (
        <Button
          key={text}
          once
          pressed={text === tried?.answer}
          disabled={tried !== undefined}
          onClick={() => onAnswer(text)}
        >
          {text}
        </Button>
      ))}
    </fieldset>
  );
  const isOwnShown = looked !== undefined && looked === tried?.answer;
  const actions = tried ? (
    <>
      {rolled && (
        <Button
          pressed={isOwnShown}
          disabled={!tried.answer}
          onClick={() => setLooked(isOwnShown ? undefined : tried.answer)}
        >
          Show my play
        </Button>
      )}
      <Button key="go on" primary once onClick={onNext}>
        Next
      </Button>
    </>
  ) : (
    <>
      <Button once onClick={() => onAnswer("")}>
        Show the answer
      </Button>
      {playing && (
        <Button disabled={!playing.isBegun} onClick={playing.takeBack}>
          Take back
        </Button>
      )}
      {playing && (
        <Button
          key="go on"
          primary
          once
          disabled={!playing.isWhole}
          onClick={() => onAnswer(playing.play)}
        >
          Answer
        </Button>
      )}
    </>
  );
  return (
    <Stage
      score={<Standing aside={place}>{card.question}</Standing>}
      board={
        <Board position={playing?.position ?? position} options={options} touch={playing?.touch} />
      }
      line={line}
      controls={choices}
      actions={actions}
    >
      {tried && (
        <AnalysisCard
          position={position}
          names={names}
          analysis={card.analysis}
          comment={card.comment}
          shown={play}
          onShow={setLooked}
        />
      )}
      {children}
    </Stage>
  );
}
