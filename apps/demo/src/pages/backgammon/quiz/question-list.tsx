import { Button } from "../../../ui/buttons";
import { isMissed, type Question } from "./questions";

interface Props {
  readonly questions: readonly Question[];
  readonly shown: Question | undefined;
  onShow(id: string): void;
}

function Outcome({ question }: { question: Question }) {
  if (question.tries[0]!.isRight === undefined) return <span class="badge">Not judged</span>;
  if (!isMissed(question)) return <span class="badge fine">Right</span>;
  const isMended = question.tries.at(-1)!.isRight;
  return <span class={isMended ? "badge" : "badge bad"}>{isMended ? "Second try" : "Missed"}</span>;
}

export function QuestionList({ questions, shown, onShow }: Props) {
  return (
    <ol class="picks" aria-label="Questions">
      {questions.map((question, at) => (
        <li key={question.card.id}>
          <Button pressed={question === shown} onClick={() => onShow(question.card.id)}>
            {at + 1}. {question.card.question}{" "}
            {question.tries.length > 0 && <Outcome question={question} />}
          </Button>
        </li>
      ))}
    </ol>
  );
}
