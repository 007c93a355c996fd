import { knownSets, otherEditions } from "@games/carcassonne";
import { Checkbox, Segments } from "../../../ui/fields";
import { Card, Fold } from "../../../ui/layout";
import { readWords } from "../../../work/read-field";
import type { GameForm } from "../fields";
import { RULES } from "./read-setup";

export const STARTER_LOSES = "The first player loses a tie";

const RIVERS = { "": "None", river: "Classic", "river-2021": "2021 box" };
const INNS = { "": "None", classic: "Classic", newer: "2025 box" };
const INNS_SET = "inns-cathedrals";
const INNS_RULE = "plain-inns";
const OTHER_SETS = { abbot: "The Abbot", "traders-builders": "Traders & Builders" };
const OTHER_RULES = {
  "no-farmers": "No farmers, as for a first game",
  "two-tile-city": "A two-tile city scores 2, as in older editions",
  "starter-loses": STARTER_LOSES,
};

const KNOWN: readonly string[] = [
  ...knownSets,
  ...Object.keys(otherEditions),
  ...Object.keys(RULES),
];

/** A list with these words put in or taken out. A link's unknown word has no control, so it goes too. */
function listWith(list: string, changes: Readonly<Record<string, boolean>>): string {
  const words = new Set([...readWords(list), ...Object.keys(changes)]);
  return [...words].filter((word) => changes[word] ?? KNOWN.includes(word)).join();
}

/** The expansions in their editions, and the rules where tables differ. */
export function Boxes({ form }: { form: GameForm }) {
  const { sets, rules } = form.values;
  const has = (word: string) => readWords(`${sets} ${rules}`).includes(word);
  const river = Object.keys(RIVERS).find(has) ?? "";
  const inns = has(INNS_SET) ? (has(INNS_RULE) ? "newer" : "classic") : "";

  const chooseRiver = (set: string) =>
    form.update({
      sets: listWith(sets, { river: set === "river", "river-2021": set === "river-2021" }),
    });
  const chooseInns = (box: string) =>
    form.update({
      sets: listWith(sets, { [INNS_SET]: box !== "" }),
      rules: listWith(rules, { [INNS_RULE]: box === "newer" }),
    });
  const ticks = (name: "sets" | "rules", labels: Record<string, string>) =>
    Object.entries(labels).map(([word, label]) => (
      <Checkbox
        key={word}
        label={label}
        checked={has(word)}
        onChange={(on) => form.update({ [name]: listWith(form.values[name], { [word]: on }) })}
      />
    ));

  return (
    <>
      <Card title="Expansions">
        <Segments label="The River" options={RIVERS} value={river} onChange={chooseRiver} />
        {river && <p class="hint">The 2021 box has a monastery by its lake.</p>}
        <Segments label="Inns & Cathedrals" options={INNS} value={inns} onChange={chooseInns} />
        {inns && (
          <p class="hint">
            In the 2025 box, unfinished inns and cathedrals still score. Its six new tiles are not
            here.
          </p>
        )}
        <div class="row">{ticks("sets", OTHER_SETS)}</div>
      </Card>
      <Fold title="Rules" open={Object.keys(OTHER_RULES).some(has)}>
        <div>{ticks("rules", OTHER_RULES)}</div>
      </Fold>
    </>
  );
}
