import {
  describeAction,
  type Match,
  parseMatch,
  type RenderOptions,
  summarizeMatch,
} from "@games/backgammon-render";
import { InputError, plural } from "@games/internal";
import type { Command } from "commander";
import { readInput } from "../../io/input";
import { warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { addExamples, integer } from "../../verb";
import { addDestinationOptions, chooseDestination, type DestinationFlags } from "./destination";
import { type Diagram, padded, textOf } from "./diagram";
import { writeDiagrams } from "./diagrams";
import { addLookOptions, type LookFlags, lookOf } from "./look";

interface MatchFlags extends LookFlags, DestinationFlags {
  readonly game?: number;
  readonly move?: number;
  readonly json?: boolean;
}

/** The game and the move that were picked, each from 1. */
type Choice = { readonly game?: number; readonly move?: number };

function checkChoice({ games }: Match, flags: MatchFlags): Choice {
  const refuse = (reason: string) => new InputError("out-of-range", reason);
  const { move, game = move && games.length === 1 ? 1 : undefined } = flags;
  const howMany = `the match has ${plural(games.length, "game")}`;
  if (game === undefined && move) throw refuse(`--move needs --game; ${howMany}`);
  if (game === undefined) return {};
  if (game > games.length) throw refuse(`there is no game ${game}; ${howMany}`);
  const moves = games[game - 1]!.actions.length;
  if (move && move > moves)
    throw refuse(`there is no move ${move}; game ${game} has ${plural(moves, "move")}`);
  return { game, move };
}

function pickedDiagrams(match: Match, pick: Choice, look: RenderOptions): Diagram[] {
  const results = summarizeMatch(match).games;
  const diagrams = match.games.flatMap(({ players, actions }, gameIndex) => {
    const game = gameIndex + 1;
    if (game !== (pick.game ?? game)) return [];
    const names = {
      top: look.names?.top ?? players.top,
      bottom: look.names?.bottom ?? players.bottom,
    };
    return actions.map((action, index) => ({
      position: action.position,
      options: {
        ...look,
        names,
        play: action.play,
        caption: `${index + 1}. ${describeAction(action, { names })}`,
      },
      name: `game-${padded(game, match.games.length, 2)}-move-${padded(index + 1, actions.length, 3)}`,
      section: `Game ${game}: ${results[gameIndex]}`,
    }));
  });
  if (diagrams.length === 0) throw new InputError("no-moves", "there are no moves to draw");
  return pick.move ? [diagrams[pick.move - 1]!] : diagrams;
}

function printMatch(match: Match): void {
  const summary = summarizeMatch(match);
  const rows = match.games.map(({ score, crawford, actions }, index) => [
    index + 1,
    `${score.top}-${score.bottom}${crawford ? " Crawford" : ""}`,
    actions.length,
    summary.games[index]!,
  ]);
  print(
    summary.title,
    "",
    formatTable([["Game", "Score", "Moves", "Result"], ...rows]),
    "",
    summary.result,
  );
}

function printGame(match: Match, game: number): void {
  const { title, games } = summarizeMatch(match);
  const { actions, players: names, score, crawford } = match.games[game - 1]!;
  const rows = actions.map((action, index) => [index + 1, describeAction(action, { names })]);
  const heading = `${title}: game ${game} at ${score.top}-${score.bottom}${crawford ? ", Crawford" : ""}`;
  print(heading, "", formatTable([["Move", "Action"], ...rows]), "", games[game - 1]!);
}

function pickedJson(match: Match, { game, move }: Choice): unknown {
  const { score, winner } = summarizeMatch(match);
  if (!game) return { ...match, score, winner };
  return move ? match.games[game - 1]!.actions[move - 1] : match.games[game - 1];
}

async function run(file: string | undefined, flags: MatchFlags): Promise<void> {
  const draws = flags.out !== undefined || flags.format !== undefined;
  if (flags.json && draws && (flags.out ?? "-") === "-") {
    throw new InputError("bad-output", "--json and diagrams cannot share standard output; give -o");
  }
  const match = parseMatch(await readInput(file));
  const pick = checkChoice(match, flags);
  const look = await lookOf(flags);
  for (const warning of match.warnings) warn(warning);
  if (draws) {
    const destination = chooseDestination(flags, pick.move === undefined);
    const { title } = summarizeMatch(match);
    await writeDiagrams(pickedDiagrams(match, pick, look), destination, { ...flags, title });
  }
  if (flags.json) return printJson(pickedJson(match, pick));
  if (draws) return;
  if (pick.move) print(textOf(pickedDiagrams(match, pick, look)[0]!));
  else if (pick.game) printGame(match, pick.game);
  else printMatch(match);
}

export function addMatch(game: Command): void {
  const command = game
    .command("match")
    .description("sum up a .mat or SGF match, or draw it as a PDF booklet or a folder of pictures")
    .argument("[file]", "the match, or - for standard input")
    .option("--game <number>", "only this game, from 1", integer({ min: 1 }))
    .option(
      "--move <number>",
      "only this move of it, from 1; cube actions count",
      integer({ min: 1 }),
    )
    .option("--json", "print the match, game or move as one JSON value")
    .action(run);
  addExamples(
    addLookOptions(addDestinationOptions(command)),
    "printf '3 point match\\nGame 1\\nAnn : 0   Bob : 0\\n1) 31: 8/5 6/5   62: 24/18 13/11\\n2) Doubles => 2   Drops\\nWins 1 point\\n' > short.mat",
    "games backgammon match short.mat",
    "games backgammon match short.mat -o booklet.pdf",
    "games backgammon match short.mat --game 1 --move 2 -o move.svg",
  );
}
