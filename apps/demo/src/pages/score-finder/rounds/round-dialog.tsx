import { plural } from "@games/internal/numbers";
import { formatDistance, type NamedRound } from "@games/score-finder";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/layout";
import { recentRounds, rememberRound } from "./recent-rounds";
import { groupsOf, roundsFor } from "./round-groups";

const MOST_DISTANCES = 4;

function describeCourse({ passes }: NamedRound): string {
  const shots = plural(
    passes.reduce((sum, pass) => sum + pass.shots, 0),
    "shot",
  );
  const distances = [...new Set(passes.flatMap(({ distanceM }) => distanceM ?? []))];
  if (distances.length === 0 || distances.length > MOST_DISTANCES) return shots;
  return `${shots} at ${distances.map(formatDistance).join(", ")}`;
}

interface Props {
  readonly rounds: readonly NamedRound[];
  readonly chosen: string;
  /** What no round is called, where that is a choice. */
  readonly none: string | undefined;
  onPick(name: string): void;
  onClose(): void;
}

export function RoundDialog({ rounds, chosen, none, onPick, onClose }: Props) {
  const [search, setSearch] = useState("");
  const [recent, setRecent] = useState<NamedRound[]>();
  useEffect(() => {
    recentRounds().then((names) =>
      setRecent(names.flatMap((name) => rounds.find((round) => round.name === name) ?? [])),
    );
  }, []);
  const found = search.trim() ? roundsFor(search, rounds) : undefined;

  function pick(name: string) {
    rememberRound(name);
    onPick(name);
  }

  function pickFirst(event: Event) {
    event.preventDefault();
    if (found?.[0]) pick(found[0].name);
  }

  const list = (label: string, some: readonly NamedRound[]) => (
    <ul class="picks rounds" aria-label={label}>
      {some.map((round) => (
        <li key={round.name}>
          <Button once pressed={round.name === chosen} onClick={() => pick(round.name)}>
            {round.title} <span class="hint">{describeCourse(round)}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
  return (
    <Dialog title="Choose a round" shape="tall" onClose={onClose}>
      <form class="round-search" onSubmit={pickFirst}>
        <TextField
          bare
          // On a phone, the keyboard would cover the recent rounds.
          autofocus={matchMedia("(pointer: fine)").matches}
          label="Search"
          placeholder="Search: york, 720, air rifle…"
          value={search}
          onChange={setSearch}
        />
      </form>
      {found && (
        <p class="hint" role="status">
          {found.length > 0 ? plural(found.length, "round") : "No round has those words."}
        </p>
      )}
      {found?.[0] && list("Rounds found", found)}
      {!found && recent && (
        <>
          {recent.length > 0 && <h3>Recent</h3>}
          {recent.length > 0 && list("Recent", recent)}
          {groupsOf(rounds).map(([group, own]) => (
            <Fold key={group} title={group}>
              {list(group, own)}
            </Fold>
          ))}
          {none && (
            <Button once pressed={!chosen} onClick={() => onPick("")}>
              {none}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}
