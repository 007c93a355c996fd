import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../documents/backup";
import { type Doc, nameOf, type Summary } from "../documents/doc";
import { router } from "../documents/router";
import { shelf } from "../documents/shelf";
import { GAMES } from "../games";
import { Button, ConfirmButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { FilePicker } from "../ui/file-picker";
import { Icon } from "../ui/icon";

const SHOWN = 30;
const PERSISTED =
  "They are only in this browser, which has agreed to keep them. Clearing its site data deletes them.";
const NOT_PERSISTED =
  "They are only in this browser, which may delete them when it is short of space or a private window closes. Safari deletes them after seven days without a visit, unless the app is on the Home Screen. Keep a backup.";

const gameOf = ({ page }: Summary) => GAMES.find(({ path }) => path === page)?.name;
const dateOf = ({ savedAt }: Summary) =>
  new Date(savedAt).toLocaleDateString(undefined, { dateStyle: "medium" });

async function docsOf(summaries: readonly Summary[]): Promise<Doc[]> {
  const docs = await Promise.all(summaries.map(({ id }) => shelf.get(id)));
  return docs.filter((doc) => doc !== undefined);
}

function Rename({ summary, onDone }: { summary: Summary; onDone(): void }) {
  const [name, setName] = useState(summary.name);
  async function rename(event?: Event) {
    event?.preventDefault();
    const doc = await shelf.get(summary.id);
    const changes = { name: name.trim(), origin: undefined };
    if (doc) await shelf.save(Object.assign(doc, changes), "step", doc.savedAt);
    onDone();
  }
  return (
    <Dialog title="Rename" onClose={onDone}>
      <form class="stack" onSubmit={rename}>
        <TextField
          label="Name"
          placeholder={summary.title}
          value={name}
          onChange={setName}
          autofocus
        />
        <Button primary once onClick={rename}>
          Save the name
        </Button>
      </form>
    </Dialog>
  );
}

interface RowProps {
  readonly summary: Summary;
  readonly isOpen: boolean;
  onLeave(): void;
  onChange(): void;
}

function Row({ summary, isOpen, onLeave, onChange }: RowProps) {
  const [isRenaming, setRenaming] = useState(false);
  const name = nameOf(summary);
  function open() {
    onLeave();
    router.resume(summary);
  }
  function renamed() {
    setRenaming(false);
    onChange();
  }
  const about = [gameOf(summary), summary.label, summary.name && summary.title, dateOf(summary)];
  return (
    <li aria-current={isOpen || undefined}>
      <Button onClick={open}>
        <span class="name">{name}</span>
        <span class="hint">{about.filter(Boolean).join(" · ")}</span>
      </Button>
      <Button label={`Rename ${name}`} once onClick={() => setRenaming(true)}>
        <Icon name="rename" />
      </Button>
      <Button
        label={`Save ${name} as a file`}
        once
        onClick={() => docsOf([summary]).then(saveFile)}
      >
        <Icon name="save" />
      </Button>
      <ConfirmButton
        label={`Delete ${name}`}
        question={`Delete “${name}” for good?`}
        yes="Delete"
        onConfirm={() => router.remove(summary).then(onChange)}
      >
        <Icon name="delete" />
      </ConfirmButton>
      {isRenaming && <Rename summary={summary} onDone={renamed} />}
    </li>
  );
}

export function DocumentList({ open, onLeave }: { open: Doc | undefined; onLeave(): void }) {
  const [all, setAll] = useState<readonly Summary[]>();
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(SHOWN);
  const [isPersisted, setPersisted] = useState(false);
  const refresh = () => void shelf.list().then(setAll);
  useEffect(() => {
    refresh();
    navigator.storage?.persisted?.().then(setPersisted);
  }, []);
  if (!all) return null;

  const found = all.filter((summary) =>
    [summary.name, summary.title, summary.label, gameOf(summary)]
      .join(" ")
      .toLowerCase()
      .includes(search.trim().toLowerCase()),
  );
  const backUp = async () =>
    saveFile(await docsOf(await shelf.list()), `backup-${new Date().toLocaleDateString("sv")}`);
  function restore(files: File[]) {
    onLeave();
    router.restore(files);
  }
  return (
    <section class="stack" aria-label="Your documents">
      <h3>Your documents</h3>
      {(all.length > 8 || search) && (
        <TextField
          bare
          label="Find a document"
          placeholder="Find"
          value={search}
          onChange={setSearch}
        />
      )}
      {all.length === 0 && (
        <p>There are none yet. What you start or open is saved here as you go.</p>
      )}
      <ul class="documents">
        {found.slice(0, limit).map((summary) => (
          <Row
            key={summary.id}
            summary={summary}
            isOpen={summary.id === open?.id}
            onLeave={onLeave}
            onChange={refresh}
          />
        ))}
      </ul>
      {found.length > limit && (
        <Button onClick={() => setLimit(limit + SHOWN)}>Show older ones</Button>
      )}
      <div class="row">
        <Button once disabled={all.length === 0} onClick={backUp}>
          Save a backup
        </Button>
        <FilePicker many onPick={restore}>
          Restore from a file
        </FilePicker>
      </div>
      <p class="hint">{isPersisted ? PERSISTED : NOT_PERSISTED}</p>
    </section>
  );
}
