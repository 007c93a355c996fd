// The buttons that take an end on from where it is.
import type { EndState, ThrowResult } from "@games/curling";
import { Button, ConfirmButton } from "../../../ui/buttons";
import { endAfter } from "./taken-up-end";

interface Props {
  readonly state: EndState;
  takeUp(next: EndState): void;
}

export function NewEnd({ state, takeUp }: Props) {
  return (
    <Button primary once onClick={() => takeUp(endAfter(state))}>
      New end
    </Button>
  );
}

export function StartAgain({ state, takeUp }: Props) {
  return (
    <ConfirmButton
      question="Clear the ice, and start this end again?"
      yes="Start again"
      onConfirm={() => takeUp(endAfter(state))}
    >
      Start the end again
    </ConfirmButton>
  );
}

interface AfterProps extends Pick<Props, "takeUp"> {
  readonly thrown: ThrowResult;
  readonly isRunning: boolean;
  onTakeBack(): void;
}

export function AfterThrow({
  thrown: { state, alternative },
  isRunning,
  onTakeBack,
  takeUp,
}: AfterProps) {
  const isOver = !isRunning && !state.next;
  return (
    <>
      <Button once onClick={onTakeBack}>
        Take back
      </Button>
      {!isRunning && alternative && (
        <Button once onClick={() => takeUp(alternative)}>
          Let them lie
        </Button>
      )}
      <Button primary={!isOver} once disabled={isRunning} onClick={() => takeUp(state)}>
        {state.next ? "Play on" : "Keep the stones"}
      </Button>
      {isOver && <NewEnd state={state} takeUp={takeUp} />}
    </>
  );
}
