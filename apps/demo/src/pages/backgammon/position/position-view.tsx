import { applyPlay, type Player, positionWarnings } from "@games/backgammon-render";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { capitalised } from "../../../ui/format";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { AnalysisCard } from "../analysis-card";
import { Board } from "../board/board";
import { usePlay } from "../board/use-play";
import type { BoardForm } from "../fields";
import { lookOf } from "../look";
import { LookPanel } from "../look-panel";
import { OpenOrPaste } from "../open-file";
import { SharePanel } from "../share-panel";
import { Standing } from "../standing";
import { describeStakes, describeTurn } from "../wording";
import { Candidates } from "./candidates";
import { CubeDialog } from "./cube-dialog";
import { DiceDialog } from "./dice-dialog";
import { PositionLine } from "./position-line";
import { ScorePanel } from "./score-panel";
import { TextPanel } from "./text-panel";
import { usePosition } from "./use-position";
import { useSetUp } from "./use-set-up";

export function PositionView({ form }: { form: BoardForm }) {
  const open = usePosition(form);
  const { read, position, names, ownNames, notes, engine, played } = open;
  const [dialog, setDialog] = useState<Player | "cube">();
  const setUp = useSetUp(form, open);
  const rolled = usePlay(position, showPlay);
  const playing = setUp.stage ? undefined : rolled;
  const play = played?.value ? form.values.play : undefined;
  const look = lookOf(form.values);

  function showPlay(shown: string) {
    rolled?.clear();
    form.update({ play: shown });
  }
  function startSetUp() {
    rolled?.clear();
    setUp.start();
  }

  const touch = {
    ...setUp.touch,
    ...playing?.touch,
    onDice: setDialog,
    onCube: () => setDialog("cube"),
  };
  // What is hidden could not be set up.
  const hide = setUp.stage ? undefined : look.hide;
  const board = (
    <Result of={read}>
      <Board
        position={playing?.position ?? position}
        options={{ ...look, hide, names, play: playing?.isBegun ? undefined : play }}
        touch={read.isOld ? undefined : touch}
      />
    </Result>
  );

  const oddities = read.isOld ? [] : positionWarnings(position);
  const caution = setUp.refusal ?? form.note ?? oddities[0]?.message;
  const line = playing?.isBegun ? (
    <p>
      <b>{playing.play}</b>, and more to move.
    </p>
  ) : caution ? (
    <p class="warnings">{capitalised(caution)}</p>
  ) : (
    (setUp.stage?.line ?? <PositionLine open={open} play={play} />)
  );

  const nextAction = playing?.isBegun ? (
    <Button onClick={playing.takeBack}>Take back</Button>
  ) : playing?.isWhole ? (
    <Button primary once onClick={() => open.edit(applyPlay(position, ""))}>
      Pass the turn
    </Button>
  ) : engine.ask && !played?.value ? (
    <Button primary once onClick={engine.ask}>
      Analyse
    </Button>
  ) : !position.dice && !position.offer ? (
    <Button primary once disabled={read.isOld} onClick={() => setDialog(position.turn)}>
      Give a roll
    </Button>
  ) : (
    <Button primary once disabled={!played?.value} onClick={() => open.edit(played!.value!)}>
      Make the play
    </Button>
  );
  const actions = (
    <>
      <OpenOrPaste form={form} />
      <Button once onClick={startSetUp}>
        Set up
      </Button>
      {nextAction}
    </>
  );

  // A picture without the play that was asked for is not the one to hand out.
  const answer = { isOld: read.isOld || played?.problem !== undefined };
  const isNamed = ownNames.top || ownNames.bottom || notes.analysis;
  const closeDialog = () => setDialog(undefined);
  return (
    <Stage
      score={<Standing aside={describeStakes(position)}>{describeTurn(position, names)}</Standing>}
      board={board}
      line={line}
      controls={setUp.stage?.controls ?? <Candidates open={open} play={play} onShow={showPlay} />}
      actions={setUp.stage?.actions ?? actions}
    >
      <Notice
        warnings={[...open.warnings, ...oddities.filter(({ message }) => message !== caution)]}
      />
      <Result of={read} unlabelled>
        <AnalysisCard position={position} names={names} {...notes} shown={play} onShow={showPlay} />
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
      {dialog === "cube" && <CubeDialog open={open} onClose={closeDialog} />}
      {dialog && dialog !== "cube" && (
        <DiceDialog open={open} player={dialog} onClose={closeDialog} />
      )}
    </Stage>
  );
}
