import {
  describeAction,
  formatMatch,
  type Match,
  parseMatch,
  readText,
  renderPosition,
  summarizeMatch,
  toXgid,
} from "@games/backgammon-render";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button, OpenButton } from "../../ui/buttons";
import { Select, TextArea } from "../../ui/fields";
import { Card, Fold, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { Stepper } from "../../ui/stepper";
import { attempt } from "../../work/attempt";
import { readStep } from "../../work/read-field";
import { useLastGood } from "../../work/use-last-good";
import { type BoardForm, DEFAULTS, lookOf } from "./fields";
import { LookPanel } from "./look-panel";
import { SharePanel } from "./share-panel";

/** One picture for each action, and one for the end of each game. Steps count from 1. */
function framesOf(match: Match) {
  const results = summarizeMatch(match).games;
  return match.games
    .flatMap(({ players: names, actions, finalPosition }, game) => [
      ...actions.map((action) => ({
        game,
        names,
        position: action.position,
        play: action.play,
        caption: describeAction(action, { names }),
      })),
      { game, names, position: finalPosition, play: undefined, caption: results[game] ?? "" },
    ])
    .map((frame, index) => ({ ...frame, step: index + 1 }));
}

type Frame = ReturnType<typeof framesOf>[number];

function ActionList(props: { frames: readonly Frame[]; at: number; onStep(step: number): void }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page away from the board.
    const row = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (row) list.current!.scrollTop = row.offsetTop - list.current!.clientHeight / 2;
  }, [props.at]);
  return (
    <ol ref={list} class="picks action-list" aria-label="Actions">
      {props.frames.map(({ step, caption }) => (
        <li key={step}>
          <button
            type="button"
            tabIndex={step === props.at ? 0 : -1}
            aria-pressed={step === props.at}
            onClick={() => props.onStep(step)}
          >
            {caption}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function MatchView({ form }: { form: BoardForm }) {
  const parsed = useMemo(() => attempt(() => parseMatch(form.values.match)), [form.values.match]);
  const match = useLastGood(parsed.value, () => parseMatch(DEFAULTS.match));
  const frames = useMemo(() => framesOf(match), [match]);
  const { title, result, games } = summarizeMatch(match);
  const { step, problem: stepProblem } = readStep(form.values.step, 1, frames.length);
  const { game, position, play, names, caption } = frames[step - 1]!;
  const options = { ...lookOf(form.values), names, play, caption };
  const goTo = (to: number) => form.update({ step: String(to) });

  function open(bytes: Uint8Array) {
    const { value, problem } = attempt(() => parseMatch(bytes));
    // The form holds text, so a binary .xg file is kept as a .mat file.
    if (value)
      form.update({ match: attempt(() => readText(bytes)).value ?? formatMatch(value), step: "1" });
    return problem;
  }

  const study = () =>
    form.update({
      view: "position",
      position: toXgid(position),
      play: play ?? "",
      topName: names.top,
      bottomName: names.bottom,
    });

  const source = form.bind("match", parsed.problem);
  const stage = (
    <>
      <div class={parsed.value ? "layered board" : "layered board stale"}>
        <Picture svg={renderPosition(position, options)} class="framed" />
      </div>
      <Stepper noun="action" at={step} first={1} last={frames.length} onStep={goTo} />
      <p class="visually-hidden" role="status">
        {caption}
      </p>
      <Notice problem={parsed.value && stepProblem} />
    </>
  );
  return (
    <Workbench stage={stage}>
      <Card title={title}>
        <p class="hint">{result}. Step through it with the arrow keys.</p>
        <Select
          label="Game"
          options={Object.fromEntries(games.map((line, index) => [index, `${index + 1}. ${line}`]))}
          value={String(game)}
          onChange={(index) => goTo(frames.find((frame) => frame.game === Number(index))!.step)}
        />
        <ActionList
          frames={frames.filter((frame) => frame.game === game)}
          at={step}
          onStep={goTo}
        />
        <Notice warnings={match.warnings} />
        <div class="row">
          <OpenButton onOpen={open}>Open a match</OpenButton>
          <Button onClick={study}>Edit this position</Button>
        </div>
        <p class="hint">
          It opens .mat, .sgf and .xg files, and shows their moves but no analysis.
        </p>
      </Card>
      <Fold title="Paste a match" open={Boolean(source.problem)}>
        <TextArea
          label="Text of a .mat or .sgf file"
          rows={8}
          {...source}
          onChange={(text) => form.update({ match: text, step: "1" })}
        />
      </Fold>
      <LookPanel form={form} />
      <SharePanel form={form} position={position} options={options} />
    </Workbench>
  );
}
