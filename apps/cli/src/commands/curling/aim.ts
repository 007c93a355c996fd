import { type AimOptions, aim, simulate, toDigitalCurlingShot, weights } from "@games/curling";
import { type Command, Option } from "commander";
import { note } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { addExamples, decimal, oneOf } from "../../verb";
import { addCallOptions, callOf, type TurnFlags, turnGiven, turnOption } from "./call";
import { addIceOptions, type IceFlags, writeIce } from "./ice";
import { parseTeam, shotFlags } from "./stones";

interface Options extends Omit<AimOptions, "turn">, TurnFlags, IceFlags {
  readonly json?: boolean;
  readonly digitalCurling?: boolean;
}

async function findShot(x: number, y: number, options: Options): Promise<void> {
  const { team, speed, weight } = options;
  const shot = aim({ x, y }, { team, turn: turnGiven(options), speed, weight });
  const call = callOf([], shot, options);
  const { stones, paths } = simulate([], shot, { paths: true });
  const caption = `${speed || weight ? "Through" : "To"} (${x}, ${y}): ${shot.speed.toFixed(3)} m/s, ${shot.turn}`;
  await writeIce(stones, options, { paths, caption, call, counting: false });
  if (options.digitalCurling) printJson(toDigitalCurlingShot(shot));
  else if (options.json) printJson(shot);
  else {
    note(call.text);
    print(shotFlags(shot));
  }
}

export function addAim(game: Command): void {
  const command = game
    .command("aim")
    .summary("find the shot to or through a point")
    .description(
      "Find the shot that stops at a point or, with --speed or --weight, passes through it. It is printed as the flags of simulate, and the skip's call goes to standard error.",
    )
    .argument("<x>", "metres to the right of the pin", decimal())
    .argument("<y>", "metres past the pin; guards are negative", decimal())
    .option("--team <team>", "who throws, red or yellow (default: red)", parseTeam)
    .addOption(turnOption(" (default: ccw)"))
    .option("--speed <m/s>", "pass through, released at this speed", decimal())
    .option("--weight <name>", `pass through at ${weights.join(", ")} weight`, oneOf(weights))
    .option("--json", "print the shot as JSON")
    .addOption(new Option("--digital-curling", "print the shot as Digital Curling's JSON"))
    .action(findShot);
  addCallOptions(command);
  addIceOptions(command, "the path");
  addExamples(
    command,
    "games curling aim 0 0 --turn in",
    `echo "[(0, 0, 'Y')]" | games curling simulate $(games curling aim 0 0 --weight normal)`,
  );
}
