import {
  type Format,
  InputError,
  measureEnd,
  parseShot,
  type RecordedEnd,
  type Shot,
  type Simulation,
  type Stones,
  simulate,
  startEnd,
  type Team,
  type ThrowResult,
  throwStone,
  toDigitalCurlingState,
  type Unit,
} from "@games/curling";
import { plural } from "@games/internal";
import { type Command, Option } from "commander";
import { readInput } from "../../io/input";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { addExamples, decimal, integer } from "../../verb";
import { addIceOptions, type IceFlags, writeIce } from "./ice";
import {
  fixed,
  formatOption,
  readPosition,
  STONES_FILE,
  teamOption,
  turnIn,
  turnOption,
  unitOption,
} from "./stones";

interface Options extends Partial<Shot>, IceFlags {
  readonly unit?: Unit;
  readonly shot?: string;
  readonly thrown?: number;
  readonly format?: Format;
  readonly paths?: boolean;
  readonly json?: boolean;
  readonly digitalCurling?: boolean;
}

const VIOLATIONS = {
  "free-guard-zone": "A guard was put out of play too early: the stones are put back.",
  "no-tick":
    "A centre guard was ticked: the stones are put back, unless the other team leaves them.",
  "early-take-out": "A stone was put out of play too early: the stones are put back.",
};

async function shotOf(options: Options, next: Team | undefined): Promise<Shot> {
  const { team = next, speed, angle, turn, shot: path } = options;
  if (path !== undefined) return parseShot(await readInput(path), { team });
  if (speed !== undefined && angle !== undefined && turn)
    return { team: team ?? "red", speed, angle, turn };
  throw new InputError(
    "no-shot",
    "no whole shot; give --speed, --angle and --turn, or --shot FILE",
  );
}

function play(
  before: Stones,
  shot: Shot,
  { thrown, format }: Options,
): Simulation & Partial<ThrowResult> {
  const details = { paths: true, contacts: true };
  if (thrown === undefined) return simulate(before, shot, details);
  const opponent = shot.team === "red" ? "yellow" : "red";
  const hammer = thrown % 2 === 1 ? shot.team : opponent;
  const result = throwStone(startEnd({ format, hammer, thrown, stones: before }), shot, details);
  return { ...result, stones: result.state.stones };
}

function stoneRows(before: Stones, after: Stones, shot: Shot) {
  return after.flatMap((stone, at) => {
    const was = before[at];
    if (was === null) return [];
    const change = !was
      ? "thrown"
      : stone && (stone.x !== was.x || stone.y !== was.y)
        ? "moved"
        : "";
    const place = stone ? [fixed(stone.x, 3), fixed(stone.y, 3)] : ["", ""];
    const remarks = [change, stone ? "" : "out of play"].filter(Boolean).join(", ");
    return [[at + 1, (was ?? shot).team, ...place, remarks]];
  });
}

async function throwOne(file: string | undefined, options: Options): Promise<void> {
  const position: RecordedEnd =
    file === undefined && options.shot === "-"
      ? { stones: [] }
      : await readPosition(file, options.unit);
  const { stones: before, ...facts } = position;
  const turn = turnIn(facts, options.format);
  const shot = await shotOf(options, turn?.next ?? undefined);
  const { stones, paths, contacts = [], violation, state } = play(before, shot, options);
  const { red, yellow, summary } = measureEnd(stones);
  const caption = violation ? VIOLATIONS[violation] : `As they lie: ${summary}`;
  await writeIce(stones, options, { paths, caption });

  const progress = {
    hammer: (state ?? turn)?.hammer,
    thrown: state?.thrown ?? (turn && turn.thrown + 1),
  };
  if (options.digitalCurling) {
    printJson(
      toDigitalCurlingState(stones, {
        ...progress,
        end: Number.parseInt(facts.end ?? "", 10) || undefined,
      }),
    );
  } else if (options.json) {
    printJson({
      stones,
      ...progress,
      shot,
      red,
      yellow,
      violation,
      contacts,
      paths: options.paths && paths,
    });
  } else {
    const table = formatTable([
      ["stone", "team", "x (m)", "y (m)", ""],
      ...stoneRows(before, stones, shot),
    ]);
    print(`${plural(contacts.length, "contact")}. ${caption}`, "", table);
  }
}

export function addSimulate(game: Command): void {
  const command = game
    .command("simulate")
    .summary("throw a stone")
    .description(
      "Throw a stone by Digital Curling's FCV1 model. With no stones given, the ice is empty.",
    )
    .argument("[file]", STONES_FILE)
    .addOption(unitOption())
    .addOption(teamOption())
    .option("--speed <m/s>", "2.4 draws to the button; 3 to 4 takes out", decimal())
    .option("--angle <radians>", "from the centre line, positive to the right", decimal())
    .addOption(turnOption(""))
    .addOption(
      new Option("--shot <file>", "the shot as JSON, ours or Digital Curling's").conflicts([
        "speed",
        "angle",
        "turn",
      ]),
    )
    .option(
      "--thrown <count>",
      "apply the guard rules, with so many stones thrown before",
      integer({ min: 0, max: 15 }),
    )
    .addOption(formatOption())
    .option("--json", "print the result as JSON, which any verb reads as stones")
    .addOption(new Option("--paths", "add the stones' paths to the JSON").implies({ json: true }))
    .option("--digital-curling", "print the stones as Digital Curling's JSON")
    .action(throwOne);
  addIceOptions(command, "the shot");
  addExamples(
    command,
    `echo '[{"x": 0, "y": 0, "team": "yellow"}]' | games curling simulate --speed 3 --angle 0.0262 --turn ccw -o shot.svg`,
  );
}
