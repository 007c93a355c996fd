import { type EndState, type Shot, type Skill, startEnd } from "@games/curling";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Segments, Select } from "../../ui/fields";
import { Card, News, Workbench } from "../../ui/layout";
import { LibraryCall, source } from "../../ui/library-call";
import { Notice } from "../../ui/notice";
import { Result } from "../../ui/result";
import { readChoice } from "../../work/read-field";
import { AimControls } from "./aim-controls";
import { BestShots } from "./best-shots";
import { type CurlingForm, FORMATS, TEAMS } from "./fields";
import { frontOfRink, Rink } from "./rink";
import { shotFields } from "./shot";
import { StoneButtons } from "./stones-panel";
import { takenUpEnd } from "./taken-up-end";
import { useAim } from "./use-aim";
import { useReplay } from "./use-replay";
import { useStoneEditor } from "./use-stone-editor";
import { stoneFields, useStones } from "./use-stones";
import { countInWords, VIOLATIONS } from "./wording";

const TOOLS = { aim: "Aims", red: "Places red", yellow: "Places yellow" };

function endFields({ stones, next, stonesLeft }: EndState) {
  return { ...stoneFields(stones), stonesLeft: String(stonesLeft), ...(next && { team: next }) };
}

/** What `bestShots` is asked about an end's next throw, if it has one. */
function questionOf(state: EndState | undefined, skill: Skill | undefined) {
  if (!state?.next) return undefined;
  const { stones, next: team, format, stonesLeft } = state;
  return { stones, team, format, stonesLeft, skill };
}

function Call({ state, shot, skill }: { state: EndState; shot: Shot; skill: Skill | undefined }) {
  const { stones, hammer, format, thrown } = state;
  const { stones: _stones, ...options } = questionOf(state, skill)!;
  return (
    <LibraryCall
      from="@games/curling"
      imports={["bestShots", "startEnd", "throwStone"]}
      lines={[
        `const stones = ${source(stones)};`,
        `const end = startEnd({ stones, ...${source({ hammer, format, thrown })} });`,
        `console.log(throwStone(end, ${source(shot)}).state);`,
        `console.log(bestShots(stones, ${source(options)}));`,
      ]}
    />
  );
}

export function ThrowView({ form }: { form: CurlingForm }) {
  const { values } = form;
  const store = useStones(form);
  const editor = useStoneEditor(form, store.stones);
  const [tool, setTool] = useState<keyof typeof TOOLS>("aim");
  const end = takenUpEnd(values, store.stones);
  const state = store.isOld ? undefined : end.state;
  const aim = useAim(form, state);
  const skill = store.file.current?.recorded?.skill;

  const thrown = values.thrown === "1" ? aim.aimed?.result : undefined;
  const front = frontOfRink(store.stones, aim, values.hogLine === "1");
  const [replays, setReplays] = useState(0);
  const running = useReplay(thrown, replays, front);
  const result = running ? undefined : thrown;
  const stage = useRef<HTMLDivElement>(null);

  function throwStone(changes = {}) {
    form.update({ ...changes, thrown: "1" });
    setReplays(replays + 1);
    setTool("aim");
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  function news(): string {
    if (running) return "Running…";
    const ruling = result?.violation ? `${VIOLATIONS[result.violation]} ` : "";
    if (result) return ruling + countInWords(result.state);
    if (state?.next === null) return `The end is over. ${countInWords(state)}`;
    return aim.aimed ? `${aim.aimed.call.text} Tap the ice to aim.` : "";
  }

  const startAfresh = () => {
    const hammer = state?.hammer ?? "red";
    form.update(endFields(startEnd({ hammer, format: readChoice(values.format, FORMATS) })));
  };
  const bind = (name: "team" | "format" | "stonesLeft") => ({
    ...form.bind(name),
    onChange: (text: string) => form.update({ [name]: text, thrown: "0" }),
  });
  const alternative = result?.alternative;
  const ice = (
    <div ref={stage} class="stack">
      <Result of={store}>
        <Rink
          stones={running ?? result?.state.stones ?? store.stones}
          front={front}
          isRunning={Boolean(running)}
          paths={result?.violation ? undefined : result?.paths}
          aim={thrown || !aim.aimed ? undefined : aim}
          handles={tool === "aim" || thrown ? [] : editor.handles}
          onTap={(at) => (tool === "aim" ? aim.aimAt(at) : editor.add(tool, at))}
        />
      </Result>
      <News>{news()}</News>
    </div>
  );
  return (
    <Workbench stage={ice}>
      <Card title="Aim and throw">
        <div class="row">
          <Button primary disabled={!aim.aimed} onClick={throwStone}>
            Throw
          </Button>
          <Button disabled={!result} onClick={() => form.update(endFields(result!.state))}>
            Play on from here
          </Button>
          {alternative && (
            <Button onClick={() => form.update(endFields(alternative))}>Let them lie</Button>
          )}
          <Button onClick={startAfresh}>New end</Button>
        </div>
        <Notice
          problem={store.problem ?? editor.problem ?? end.problem}
          warnings={end.warning ? [{ message: end.warning }] : []}
        />
        <Segments
          label="A tap on the ice"
          options={TOOLS}
          value={tool}
          onChange={(next) => {
            setTool(readChoice(next, TOOLS));
            form.update({ thrown: "0" });
          }}
        />
        {tool !== "aim" && <StoneButtons editor={editor} team={tool} />}
        <AimControls form={form} aim={aim} />
      </Card>
      <Card title={`Best shots for ${readChoice(values.team, TEAMS)}`}>
        <div class="columns">
          <Segments label="Team" options={TEAMS} {...bind("team")} />
          <Select label="Game" options={FORMATS} {...bind("format")} />
          {end.state && (
            <Select
              label="This throw"
              options={end.choices}
              {...bind("stonesLeft")}
              value={String(end.state.stonesLeft)}
            />
          )}
        </div>
        <BestShots
          question={questionOf(state, skill)}
          chosen={aim.aimed?.shot}
          onPick={(shot) => throwStone({ ...shotFields(shot), target: "" })}
        >
          Find the best shots
        </BestShots>
        <p class="hint">
          Pick one to watch it. The chances are for the result of the whole end, between teams that
          throw as well as {skill === "machine" ? "Digital Curling’s programs" : "elite curlers"}{" "}
          do.
        </p>
      </Card>
      {state && aim.aimed && <Call state={state} shot={aim.aimed.shot} skill={skill} />}
    </Workbench>
  );
}
