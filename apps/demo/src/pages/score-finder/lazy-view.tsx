import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Notice } from "../../ui/notice";
import type { FinderForm } from "./fields";

type View = (props: { form: FinderForm }) => ComponentChildren;

const NotLoaded: View = () => (
  <Notice problem="This view could not be loaded. Check the connection, then reload." />
);

/** A view whose code is fetched when it is first shown. */
export function lazyView(load: () => Promise<View>): View {
  let Loaded: View | undefined;
  return function LazyView({ form }) {
    const [Shown, setShown] = useState(() => Loaded);
    useLayoutEffect(() => {
      if (Shown) return;
      load().then(
        (view) => {
          Loaded = view;
          setShown(() => view);
        },
        () => setShown(() => NotLoaded),
      );
    }, []);
    return Shown && <Shown form={form} />;
  };
}
