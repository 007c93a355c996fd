import {
  type Player,
  type Position,
  parsePosition,
  positionWarnings,
} from "@games/backgammon-render";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Segments } from "../../../ui/fields";
import { capitalised } from "../../../ui/format";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { AnalysisCard } from "../analysis-card";
import { Board } from "../board/board";
import type { Spot } from "../board/spots";
import type { Touch } from "../board/touch-layer";
import { usePlay } from "../board/use-play";
import { type BoardForm, OPENING } from "../fields";
import { lookOf } from "../look";
import { LookPanel } from "../look-panel";
import { OpenOrPaste } from "../open-file";
import { SharePanel } from "../share-panel";
import { Standing } from "../standing";
import { colorsOf, describeStakes, describeTurn } from "../wording";
import { CubeDialog } from "./cube-dialog";
import { DiceDialog } from "./dice-dialog";
import { ScorePanel } from "./score-panel";
import { added, freePlaces, moved, removed } from "./set-up";
import { TextPanel } from "./text-panel";
import { usePosition } from "./use-position";
import { Verdict } from "./verdict";

/** What a tap on a point does while a position is set up. A player's tool adds one of their checkers. */
type Tool = "move" | Player | "remove";

const HINTS = {
  play: "Drag a checker to play. Tap the dice or the cube to change them.",
  roll: "Tap the dice to give a roll, or drag any checker.",
  move: "Drag any checker. Tap the dice or the cube to change them.",
  add: "Tap a point or the bar to add a checker.",
  remove: "Tap a checker to take it off.",
};

export function PositionView({ form }: { form: BoardForm }) {
  const open = usePosition(form);
  const { read, position, names, ownNames, notes, engine, played } = open;
  /** Undefined unless the position is being set up. */
  const [tool, setTool] = useState<Tool>();
  const [dialog, setDialog] = useState<Player | "cube">();
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => setRefusal(undefined), [position, tool]);
  const rolled = usePlay(position, (whole) => form.update({ play: whole }));
  const playing = tool ? undefined : rolled;
  const play = played?.value ? form.values.play : undefined;
  const colors = colorsOf(form.values.light);

  const edit = (next: Position) => void open.edit(next);
  function tap(spot: Spot) {
    const next =
      tool === "remove" ? removed(position, spot) : added(position, spot, tool as Player);
    if (next) edit(next);
    else setRefusal(`${colors[tool as Player]} has all 15 checkers on the board.`);
  }
  const touch: Touch = {
    targetsOf: (held) => freePlaces(position, held),
    onMove: (held, to) => edit(moved(position, held, to)),
    onTap: tool && tool !== "move" ? tap : undefined,
    onRemove: (spot) => edit(removed(position, spot)),
    onDice: setDialog,
    onCube: () => setDialog("cube"),
    ...playing?.touch,
  };
  const look = lookOf(form.values);
  const board = (
    <Result of={read}>
      <Board
        position={playing?.position ?? position}
        options={{ ...look, names, play: playing?.isBegun ? undefined : play }}
        touch={touch}
      />
    </Result>
  );

  const hint = tool
    ? tool === "top" || tool === "bottom"
      ? "add"
      : tool
    : playing
      ? "play"
      : "roll";
  const warnings = read.isOld ? [] : positionWarnings(position);
  const caution = refusal ?? form.note ?? warnings[0]?.message;
  const line = playing?.isBegun ? (
    <p>{playing.play}, and more to move.</p>
  ) : caution ? (
    <p class="warnings">{capitalised(caution)}</p>
  ) : (
    <p>
      {!tool && !read.isOld && <Verdict open={open} play={play} />}{" "}
      {!play && !(engine.job.problem && !tool) && <span class="hint">{HINTS[hint]}</span>}
    </p>
  );

  const isFailed = engine.job.problem?.code === "fault";
  const analyze = engine.ask ?? (isFailed ? engine.job.ask : undefined);
  const nextAction = playing?.isBegun ? (
    <Button onClick={playing.takeBack}>Take back</Button>
  ) : analyze ? (
    <Button primary onClick={analyze}>
      Analyse
    </Button>
  ) : played?.value ? (
    <Button primary once onClick={() => edit(played.value)}>
      Make the play
    </Button>
  ) : (
    <Button
      primary
      once
      disabled={!notes.analysis?.plays[0]?.play}
      onClick={() => form.update({ play: notes.analysis!.plays[0]!.play })}
    >
      Show the best
    </Button>
  );
  const actions = tool ? (
    <>
      <Button onClick={() => edit(parsePosition(OPENING))}>Opening</Button>
      <Button onClick={() => edit({ ...position, checkers: { top: {}, bottom: {} } })}>
        Clear
      </Button>
      <Button primary once onClick={() => setTool(undefined)}>
        Done
      </Button>
    </>
  ) : (
    <>
      <OpenOrPaste form={form} />
      <Button
        once
        onClick={() => {
          rolled?.clear();
          setTool("move");
        }}
      >
        Set up
      </Button>
      {nextAction}
    </>
  );

  // A picture without the play that was asked for is not the one to hand out.
  const answer = { isOld: read.isOld || played?.problem !== undefined };
  const isNamed = ownNames.top || ownNames.bottom || notes.analysis;
  return (
    <Stage
      score={<Standing aside={describeStakes(position)}>{describeTurn(position, names)}</Standing>}
      board={board}
      line={line}
      controls={
        tool && (
          <Segments
            bare
            label="A tap on a point"
            options={{
              move: "Move",
              bottom: `Add ${colors.bottom}`,
              top: `Add ${colors.top}`,
              remove: "Remove",
            }}
            value={tool}
            onChange={(next) => setTool(next as Tool)}
          />
        )
      }
      actions={actions}
    >
      <Notice
        warnings={[...open.warnings, ...warnings.slice(caution === warnings[0]?.message ? 1 : 0)]}
      />
      <Result of={read} unlabelled>
        <AnalysisCard
          position={position}
          names={names}
          {...notes}
          shown={play}
          onShow={(shown) => {
            rolled?.clear();
            form.update({ play: shown });
          }}
        />
      </Result>
      <TextPanel form={form} open={open} />
      <ScorePanel form={form} open={open} />
      <LookPanel form={form} names={names} />
      <SharePanel
        form={form}
        position={position}
        options={{ ...look, ...(isNamed && { names }), play }}
        notes={notes}
        answer={answer}
      />
      {dialog === "cube" && <CubeDialog open={open} onClose={() => setDialog(undefined)} />}
      {dialog && dialog !== "cube" && (
        <DiceDialog open={open} player={dialog} onClose={() => setDialog(undefined)} />
      )}
    </Stage>
  );
}
