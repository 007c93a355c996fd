import type { Desk } from "../documents/desk";
import { nameOf } from "../documents/doc";
import { useForm } from "../documents/form";
import { router, type Screen } from "../documents/router";
import { shelf } from "../documents/shelf";
import { Button } from "../ui/buttons";
import { Icon } from "../ui/icon";

function ExampleNote({ desk }: { desk: Desk }) {
  const { view, open, startOwn } = useForm(desk);
  return (
    <p class="strip example">
      <span>An example, not saved</span>
      {!desk.doc.origin && (
        <Button onClick={() => open(view, desk.doc.history.present.fields)}>Keep it</Button>
      )}
      <Button once onClick={() => startOwn()}>
        Start your own
      </Button>
    </p>
  );
}

const saveRefused = async () => (await import("../documents/backup")).saveFile(shelf.refused);

/** What must be said whatever the view is. */
export function Notices({ screen: { desk } }: { screen: Screen }) {
  const [refused, ...others] = shelf.refused;
  return (
    <>
      {refused && (
        <p class="strip bad">
          <span role="alert">
            “{nameOf(refused)}”{others.length > 0 ? ` and ${others.length} more are` : " is"} not
            saved: this browser’s storage is full or switched off.
          </span>
          <Button onClick={saveRefused}>Save as a file</Button>
        </p>
      )}
      {router.message && (
        <p class="strip odd">
          <span role="alert">{router.message}</span>
          <Button label="Dismiss" onClick={() => router.tell(undefined)}>
            <Icon name="close" />
          </Button>
        </p>
      )}
      {desk?.doc.isExample && <ExampleNote desk={desk} />}
    </>
  );
}
