import { useState } from "preact/hooks";
import type { Binding } from "../../documents/form";
import { Button } from "../../ui/buttons";
import { Select, TextField } from "../../ui/fields";

const MOST_FOUND = 8;

const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The rounds with every word of a search, the shortest title first. */
function roundsFor(search: string, options: Record<string, string>) {
  const words = search.split(/\s+/).map(bare).filter(Boolean);
  if (words.length === 0) return undefined;
  return Object.entries(options)
    .filter(
      ([name, title]) => name && words.every((word) => bare(`${title} ${name}`).includes(word)),
    )
    .sort(([, a], [, b]) => a.length - b.length);
}

/** All the rounds as a list, and a search for one of them. */
export function RoundPicker({ options, ...round }: Binding & { options: Record<string, string> }) {
  const [search, setSearch] = useState("");
  const found = roundsFor(search, options);
  function pick(name: string) {
    round.onChange(name);
    setSearch("");
  }
  return (
    <>
      <Select label="Round" options={options} {...round} />
      <TextField
        label="Find a round"
        placeholder="york, 720, …"
        value={search}
        onChange={setSearch}
      />
      {found && (
        <div class="stack" aria-live="polite">
          <ul class="picks found-rounds" aria-label="Rounds found">
            {found.slice(0, MOST_FOUND).map(([name, title]) => (
              <li key={name}>
                <Button onClick={() => pick(name)}>{title}</Button>
              </li>
            ))}
          </ul>
          {found.length === 0 && <p class="hint">No round has those words.</p>}
          {found.length > MOST_FOUND && (
            <p class="hint">And {found.length - MOST_FOUND} more. Add a word to narrow it.</p>
          )}
        </div>
      )}
    </>
  );
}
