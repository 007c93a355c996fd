import { type GameResult, renderScoreboard, winCurve } from "@games/curling";
import { percent } from "@games/internal/numbers";
import { Button, ConfirmButton, DownloadPicture } from "../../../ui/buttons";
import { ChanceChart } from "../../../ui/chance-chart";
import { TextField } from "../../../ui/fields";
import { Card, More } from "../../../ui/layout";
import { LibraryCall, source } from "../../../ui/library-call";
import { Notice } from "../../../ui/notice";
import { Result } from "../../../ui/result";
import { Stage } from "../../../ui/stage";
import { problemIn } from "../../../work/attempt";
import { useAnswer } from "../../../work/use-answer";
import { type CurlingForm, DEFAULTS } from "../fields";
import { Reading } from "../files/reading";
import { endsText } from "./ends";
import { OpenGame, OtherGames, useGameFile } from "./game-file";
import { Ending, Rules, SetUpButton, Statistics } from "./game-panel";
import { scoredGame } from "./line-score";
import { ScoreButtons } from "./score-buttons";
import { Scoreboard, Totals } from "./scoreboard";
import { useScoring } from "./use-scoring";

function outlookOf({ names, nextHammer, summary }: GameResult, redChance?: number): string {
  if (!nextHammer || redChance === undefined) return summary;
  const wins = percent(redChance, { isEstimate: true });
  return `${names[nextHammer]} has the hammer. ${names.red} wins ${wins} of such games.`;
}

export function GameView({ form }: { form: CurlingForm }) {
  const { values } = form;
  const scored = useAnswer(scoredGame(values));
  const { game, result } = scored.value ?? scoredGame(DEFAULTS).value!;
  const { names, isOver } = result;
  const isOpen = !scored.isOld && !isOver;
  const scoring = useScoring(form, game, isOpen);
  const { correcting } = scoring;
  const file = useGameFile(form);
  const played = game.ends.length;
  const chances = winCurve(game).map((chance) => chance ?? undefined);
  const columns = Math.max(game.scheduledEnds, played);
  const isEmpty = played === 0 && isOpen;
  const choose = (end: number | undefined) => scored.isOld || scoring.correct(end);

  function news(): string {
    if (scored.isOld) return "The game cannot be scored as it is entered.";
    if (correcting !== undefined) {
      return `End ${correcting + 1} is ${endsText([game.ends[correcting]!])}. Tap what it should be.`;
    }
    if (isOver) return `The game is over. ${result.summary}`;
    const end = played < game.scheduledEnds ? `End ${played + 1}` : "Extra end";
    return `${end}. ${outlookOf(result, chances.at(-1))}`;
  }

  function rematch() {
    const { redName, yellowName, format, scheduledEnds } = values;
    const firstHammer = game.firstHammer === "red" ? "yellow" : "red";
    form.open("game", { redName, yellowName, format, scheduledEnds, firstHammer });
  }

  return (
    <Stage
      score={
        <div class="stage-heading">
          <p class="headline totals" aria-live="polite">
            {scored.isOld ? "No score" : <Totals {...result} />}
          </p>
          {isEmpty && <SetUpButton />}
          <OtherGames form={form} file={file} />
        </div>
      }
      board={
        <Result of={scored}>
          <div class="filling kept-game">
            <Scoreboard
              game={game}
              chosen={correcting}
              onChoose={(end) => choose(end === correcting ? undefined : end)}
            />
            <ChanceChart
              noun="end"
              side={names.red}
              chances={chances}
              parts={Array.from({ length: columns }, (_, step) => ({ step, text: `${step + 1}` }))}
              at={correcting === undefined ? played : correcting + 1}
              first={0}
              last={columns}
              onStep={(step) => choose(step >= 1 && step <= played ? step - 1 : undefined)}
            />
          </div>
        </Result>
      }
      line={news()}
      controls={
        (!isOver || correcting !== undefined) && <ScoreButtons names={names} scoring={scoring} />
      }
      actions={
        correcting !== undefined ? (
          <>
            <Button {...scoring.button([0, 0])}>Blank</Button>
            <ConfirmButton
              question={`Remove end ${correcting + 1}?`}
              yes="Remove"
              onConfirm={scoring.remove}
            >
              Remove the end
            </ConfirmButton>
            <Button once onClick={() => choose(undefined)}>
              Cancel
            </Button>
          </>
        ) : (
          <>
            {!isOver && <Button {...scoring.button([0, 0])}>Blank</Button>}
            {isEmpty ? (
              <OpenGame form={form} />
            ) : (
              <Button
                once
                disabled={played === 0 || scored.isOld}
                onClick={() => choose(played - 1)}
              >
                Correct an end
              </Button>
            )}
            {isOver && (
              <Button primary once onClick={rematch}>
                Rematch
              </Button>
            )}
          </>
        )
      }
    >
      <Notice warnings={scored.current?.result.warnings} />
      <Reading
        notes={values.notes}
        game={Number(values.lineGame) || undefined}
        remarks={file.current}
      />
      <Rules form={form} problem={scored.problem} />
      <Card title="Statistics">
        <Result of={scored} unlabelled>
          <Statistics {...result} />
          <div class="row">
            <DownloadPicture name="game" svg={() => renderScoreboard(game, { width: 1520 })} />
          </div>
        </Result>
      </Card>
      <Ending form={form} game={game} result={result} isOpen={isOpen} />
      {!isEmpty && (
        <Card title="Another game">
          <div class="row">
            <Button onClick={() => form.startOwn()}>New game</Button>
            <OpenGame form={form} />
          </div>
        </Card>
      )}
      <More>
        <TextField
          label="Ends"
          mono
          hint="Red’s points first, such as 0-2 1-0 X."
          {...form.bind(
            "ends",
            problemIn(scored.problem, "scheduledEnds", "powerPlayEnds")
              ? undefined
              : scored.problem,
          )}
        />
        {file.problem && <Notice warnings={[file.problem]} />}
        <Result of={scored} unlabelled>
          <LibraryCall
            from="@games/curling"
            imports={["renderScoreboard", "scoreGame"]}
            lines={[
              `const game = ${source(game)};`,
              "console.log(scoreGame(game).totals);",
              "const svg = renderScoreboard(game);",
            ]}
          />
        </Result>
      </More>
    </Stage>
  );
}
