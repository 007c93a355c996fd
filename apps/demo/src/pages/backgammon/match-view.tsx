import { describeAction, renderPosition, toXgid } from "@games/backgammon-render";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Select, TextArea } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { Card, Fold, Workbench } from "../../ui/layout";
import { Notice } from "../../ui/notice";
import { Picture } from "../../ui/picture";
import { Result } from "../../ui/result";
import { Stepper } from "../../ui/stepper";
import { readStep } from "../../work/read-field";
import { AnalysisCard } from "./analysis-card";
import { ErrorsCard } from "./errors-card";
import { type BoardForm, lookOf, matchFields, PAGE } from "./fields";
import { LookPanel } from "./look-panel";
import { OpenFile } from "./open-file";
import { isXgFile, notesOf, type ReadMatch } from "./readers";
import { SharePanel } from "./share-panel";
import { useMatch } from "./use-match";

/** One picture for each action of a game, and one for its end. */
function framesOf({ match, summary, errors }: ReadMatch, game: number) {
  const { players: names, actions, finalPosition } = match.games[game]!;
  const ofGame = errors.filter((error) => error.game === game + 1);
  return [...actions, undefined].map((action, at) => ({
    position: action?.position ?? finalPosition,
    play: action?.play,
    caption: action ? describeAction(action, { names }) : (summary.games[game] ?? ""),
    notes: notesOf(action?.analysis, action?.comment),
    loss: ofGame.reduce((sum, { move, loss }) => sum + (move === at + 1 ? loss : 0), 0),
  }));
}

/** The step at which each game begins, from 1, and then the one after the last. */
function startsOf({ match }: ReadMatch): number[] {
  const starts = [1];
  for (const { actions } of match.games) starts.push(starts.at(-1)! + actions.length + 1);
  return starts;
}

function ActionList(props: {
  frames: ReturnType<typeof framesOf>;
  at: number;
  onPick(at: number): void;
}) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page away from the board.
    const row = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (row) list.current!.scrollTop = row.offsetTop - list.current!.clientHeight / 2;
  }, [props.at, props.frames]);
  return (
    <ol ref={list} class="picks action-list" aria-label="Actions">
      {props.frames.map(({ caption, loss }, at) => (
        <li key={at}>
          <button
            type="button"
            tabIndex={at === props.at ? 0 : -1}
            aria-pressed={at === props.at}
            onClick={() => props.onPick(at)}
          >
            {caption} {loss > 0 && <span class="badge">−{loss.toFixed(3)}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  readonly form: BoardForm;
  readonly read: ReadMatch;
  readonly answer: { readonly isOld: boolean };
  /** The controls that choose the match. */
  readonly children: ComponentChildren;
}

function MatchSteps({ form, read, answer, children }: Props) {
  const { match, summary } = read;
  const starts = useMemo(() => startsOf(read), [read]);
  const last = starts.at(-1)! - 1;
  const { step, problem } = readStep(form.values.step, 1, last);
  const goTo = (to: number) => form.amend({ step: String(to) });
  const game = starts.findLastIndex((start) => start <= step);
  const frames = useMemo(() => framesOf(read, game), [read, game]);
  const at = step - starts[game]!;
  const frame = frames[at]!;
  const { position, notes } = frame;
  const names = match.games[game]!.players;

  // Another play of the analysis, drawn in place of the one that was made.
  const [other, setOther] = useState<{ frame: object; play: string }>();
  const play = other?.frame === frame ? other.play : frame.play;
  const caption = play === frame.play ? frame.caption : `Not played: ${play}`;
  const options = { ...lookOf(form.values), names, play, caption };

  const study = () =>
    form.update({
      view: "position",
      position: toXgid(position),
      play: play ?? "",
      topName: names.top,
      bottomName: names.bottom,
    });

  const stage = (
    <Result of={answer}>
      <div class="layered board">
        <Picture svg={renderPosition(position, options)} class="framed" />
      </div>
      <Stepper noun="action" at={step} first={1} last={last} onStep={goTo} />
      <p class="visually-hidden" role="status">
        {caption}
      </p>
      <Notice problem={answer.isOld ? undefined : problem} />
    </Result>
  );
  const games = summary.games.map((line, index) => [index, `${index + 1}. ${line}`]);
  const isSample = form.values.match === PAGE.defaults.match;
  return (
    <Workbench stage={stage}>
      <Card title={`${isSample ? "An example: " : ""}${summary.title}`}>
        <p class="hint">{summary.result}. Step through it with the arrow keys.</p>
        <Select
          label="Game"
          options={Object.fromEntries(games)}
          value={String(game)}
          onChange={(index) => goTo(starts[Number(index)]!)}
        />
        <ActionList frames={frames} at={at} onPick={(to) => goTo(starts[game]! + to)} />
        <Notice warnings={match.warnings} />
        <div class="row">
          <OpenFile form={form}>Open a match</OpenFile>
          <Button disabled={answer.isOld} onClick={study}>
            Edit this position
          </Button>
        </div>
      </Card>
      <Result of={answer} unlabelled>
        {notes && (
          <AnalysisCard
            position={position}
            names={names}
            {...notes}
            shown={play}
            onShow={(shown) => setOther({ frame, play: shown })}
          />
        )}
        <ErrorsCard
          form={form}
          read={read}
          at={{ game: game + 1, move: at + 1 }}
          onShow={(error) => goTo(starts[error.game - 1]! + error.move - 1)}
        />
      </Result>
      {children}
      <LookPanel form={form} />
      <SharePanel form={form} position={position} options={options} notes={notes} answer={answer} />
    </Workbench>
  );
}

export function MatchView({ form }: { form: BoardForm }) {
  const job = useMatch(form);
  const source = form.bind("match", job.problem);
  const paste = (
    <Fold title="Paste a match" open={Boolean(source.problem)}>
      <TextArea
        label="Text of a .mat or .sgf file"
        rows={8}
        hint="An .xg file, or an analysed .sgf, also shows its analysis, ratings and errors."
        standIn={isXgFile(source.value) ? "The match is from an .xg file." : undefined}
        {...source}
        onChange={(text, run) => form.update(matchFields(text), { run })}
      />
    </Fold>
  );
  return (
    <>
      <JobStatus job={job} doing="Reading" />
      {job.value ? (
        <MatchSteps form={form} read={job.value} answer={job}>
          {paste}
        </MatchSteps>
      ) : (
        <div class="stack lone">
          {paste}
          <div class="row">
            <OpenFile form={form}>Open a match</OpenFile>
          </div>
        </div>
      )}
    </>
  );
}
