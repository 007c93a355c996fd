import { type AimOptions, aim, simulate, toDigitalCurlingShot } from "@games/curling";
import { type Command, Option } from "commander";
import { print, printJson } from "../../io/output";
import { addExamples, decimal, oneOf } from "../../verb";
import { addIceOptions, type IceFlags, writeIce } from "./ice";
import { parseTeam, shotFlags, turnOption } from "./stones";

interface Options extends AimOptions, IceFlags {
  readonly json?: boolean;
  readonly digitalCurling?: boolean;
}

const WEIGHTS = ["back-line", "hack", "board", "control", "normal", "peel"] as const;

async function findShot(x: number, y: number, options: Options): Promise<void> {
  const { team, turn, speed, weight } = options;
  const shot = aim({ x, y }, { team, turn, speed, weight });
  const { stones, paths } = simulate([], shot, { paths: true });
  const caption = `${speed || weight ? "Through" : "To"} (${x}, ${y}): ${shot.speed.toFixed(3)} m/s, ${shot.turn}`;
  await writeIce(stones, options, { paths, caption, counting: false });
  if (options.digitalCurling) printJson(toDigitalCurlingShot(shot));
  else if (options.json) printJson(shot);
  else print(shotFlags(shot));
}

export function addAim(game: Command): void {
  const command = game
    .command("aim")
    .summary("find the shot to or through a point")
    .description(
      "Find the shot that stops at a point or, with --speed or --weight, passes through it. It is printed as the flags of simulate.",
    )
    .argument("<x>", "metres to the right of the pin", decimal())
    .argument("<y>", "metres past the pin; guards are negative", decimal())
    .option("--team <team>", "who throws, red or yellow (default: red)", parseTeam)
    .addOption(turnOption(" (default: ccw)"))
    .option("--speed <m/s>", "pass through, released at this speed", decimal())
    .option("--weight <name>", `pass through at ${WEIGHTS.join(", ")} weight`, oneOf(WEIGHTS))
    .option("--json", "print the shot as JSON")
    .addOption(new Option("--digital-curling", "print the shot as Digital Curling's JSON"))
    .action(findShot);
  addIceOptions(command, "the path");
  addExamples(
    command,
    "games curling aim 0 0 --turn cw",
    `echo "[(0, 0, 'Y')]" | games curling simulate $(games curling aim 0 0 --weight normal)`,
  );
}
