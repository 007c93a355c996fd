import type { EndState, ThrowResult } from "@games/curling";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { JobStatus } from "../../../ui/job-status";
import { Card, More } from "../../../ui/layout";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { readChoice } from "../../../work/read-field";
import { type CurlingForm, TEAMS } from "../fields";
import { frontFor, Ice } from "../ice/ice";
import { Nudges, StoneActions } from "../ice/stone-tools";
import { StonesCard, StonesText } from "../ice/stones-panel";
import { useStoneEditor } from "../ice/use-stone-editor";
import { useStones } from "../ice/use-stones";
import { countInBrief, countInWords, VIOLATIONS } from "../wording";
import { AdviceButton, AdviceLine, useAdvice } from "./advice";
import { AimControls, ExactAim, typedProblem } from "./aim-controls";
import { Bench } from "./bench";
import { AfterThrow, NewEnd, StartAgain } from "./end-buttons";
import { recordedThrow } from "./recorded-throw";
import { Rink, Sheet } from "./rink";
import { endFields, takenUpEnd } from "./taken-up-end";
import { AdviceCard, questionOf, Situation, ThrowCall } from "./throw-panel";
import { useAim } from "./use-aim";
import { useReplay } from "./use-replay";

// Enough ice in front of the house to see a stone arrive.
const APPROACH = { x: 0, y: -3 };

export function ThrowView({ form }: { form: CurlingForm }) {
  const { values } = form;
  const store = useStones(form);
  const editor = useStoneEditor(form, store);
  const [isPlacing, setPlacing] = useState(false);
  const recorded = store.file.current?.recorded;
  const end = takenUpEnd(values, store.stones, recorded);
  const state = store.isOld ? undefined : end.state;
  const aim = useAim(form, state);
  const advice = useAdvice(questionOf(state, recorded, values), aim);
  const isFilesScore = Boolean(recordedThrow(recorded)?.game);

  const thrown = values.thrown === "1" ? aim.aimed?.result : undefined;
  // Only Throw sets a stone running. A return to this view shows where it stopped.
  const [launched, setLaunched] = useState<ThrowResult>();
  const front = frontFor([...store.stones, APPROACH, aim.spot], values.hogLine === "1");
  const running = useReplay(launched === thrown ? thrown : undefined, front);
  const result = running ? undefined : thrown;
  const now = result?.state ?? state;
  const stones = running ?? result?.state.stones ?? store.stones;
  const paths = result?.violation ? undefined : result?.paths;
  const isEditing = isPlacing && !thrown;

  function takeUp(next: EndState) {
    // The score that was chosen is that of the end which is over.
    const isNewEnd = next.next && !now?.next;
    form.update({ ...endFields(next), ...(isNewEnd && { playFor: "points", lead: "tied" }) });
  }
  function throwStone() {
    setLaunched(aim.aimed!.result);
    form.update({ thrown: "1" });
  }

  function news() {
    const problem = editor.problem ?? end.problem ?? (typedProblem(aim) ? undefined : aim.problem);
    if (problem) return <Notice problem={problem} label="The aim" />;
    if (isEditing)
      return form.note ?? "Tap the ice to place a stone. Drag one, or tap it to nudge it.";
    if (running) return "Running…";
    if (result?.violation) return `${VIOLATIONS[result.violation]} ${countInWords(result.state)}`;
    if (now && (result || !now.next)) return countInWords(now);
    if (advice.taken) return <AdviceLine advice={advice} />;
    const inFile = recordedThrow(recorded)?.team;
    const differs = inFile && inFile !== now?.next && `In the file it is ${inFile}’s throw.`;
    return [differs, end.warning, aim.aimed?.call.text, "Tap the ice to aim."]
      .filter(Boolean)
      .join(" ");
  }

  const heading = now?.next ? `${TEAMS[now.next]} to throw` : now ? "The end is over" : "No throw";
  return (
    <Stage
      score={<Bench state={now} heading={heading} detail={now ? countInBrief(now) : ""} />}
      board={
        <Result of={store}>
          {isEditing ? (
            <Ice
              stones={stones}
              look={{}}
              front={front}
              handles={editor.handles}
              focus={editor.selected}
              onTap={editor.add}
            />
          ) : (
            <Rink
              {...{ stones, front, paths }}
              isRunning={Boolean(running)}
              aim={thrown || !state?.next ? undefined : aim}
              isForeseen={Boolean(advice.taken)}
              onTap={state?.next ? aim.aimAt : undefined}
            />
          )}
        </Result>
      }
      line={news()}
      controls={
        isEditing ? (
          <Nudges editor={editor} />
        ) : advice.job.status === "running" ? (
          <JobStatus job={advice.job} doing="Searching" />
        ) : (
          <AimControls form={form} aim={aim} disabled={!state?.next} />
        )
      }
      actions={
        isEditing ? (
          <>
            <StoneActions editor={editor} />
            <Button primary once onClick={() => setPlacing(false)}>
              Done
            </Button>
          </>
        ) : thrown ? (
          <AfterThrow
            thrown={thrown}
            isRunning={Boolean(running)}
            onTakeBack={() => aim.change({})}
            takeUp={takeUp}
          />
        ) : (
          <>
            <Button once onClick={() => setPlacing(true)}>
              Set stones
            </Button>
            {state?.next === null ? (
              <NewEnd state={state} takeUp={takeUp} />
            ) : (
              <>
                <AdviceButton advice={advice} />
                <Button primary once disabled={!aim.aimed} onClick={throwStone}>
                  Throw
                </Button>
              </>
            )}
          </>
        )
      }
    >
      <AdviceCard
        team={readChoice(values.team, TEAMS)}
        advice={advice}
        isFilesScore={isFilesScore}
      />
      <Card title="The end">
        <Sheet stones={stones} paths={paths} />
        <Situation form={form} end={end} isFilesScore={isFilesScore} />
        {now?.next && <StartAgain state={now} takeUp={takeUp} />}
      </Card>
      <StonesCard form={form} store={store} editor={editor} hasOpen />
      <More>
        <ExactAim aim={aim} />
        <StonesText form={form} store={store} />
        {state && aim.aimed && (
          <ThrowCall state={state} shot={aim.aimed.shot} recorded={recorded} values={values} />
        )}
      </More>
    </Stage>
  );
}
