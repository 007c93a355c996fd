import type { ComponentChildren } from "preact";
import { Stage } from "../../ui/stage";

interface AnswerProps {
  readonly headline: string;
  /** Its colour, where it is a verdict. */
  readonly tone?: "impossible" | "surprising" | "ordinary" | undefined;
  /** Whether it answers an earlier question than the one that is entered now. */
  readonly isOld?: boolean;
  readonly children?: ComponentChildren;
}

/** What a view has found. Its height is fixed, so that no field moves as it changes. */
export function Answer({ headline, tone, isOld, children }: AnswerProps) {
  return (
    <div class={`answer ${tone ?? ""}`} role="status" aria-busy={isOld} tabIndex={0}>
      <p class="headline">{headline}</p>
      <p>{children}</p>
    </div>
  );
}

interface Props {
  readonly answer: ComponentChildren;
  readonly question: ComponentChildren;
  readonly actions?: ComponentChildren;
  /** The answer in full. It follows the question, or on a wide screen stands beside it. */
  readonly children?: ComponentChildren;
}

export function FinderStage({ answer, question, actions, children }: Props) {
  return (
    <Stage score={answer} page={<div class="question stack">{question}</div>} actions={actions}>
      {children}
    </Stage>
  );
}
