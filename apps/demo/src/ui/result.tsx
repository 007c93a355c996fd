import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

const IsOld = createContext(false);

/** Whether a button stands in an old result, which must not be copied or saved. */
export const useIsOld = () => useContext(IsOld);

interface Props {
  /** An answer, or anything else that knows whether it is old. */
  readonly of: { readonly isOld: boolean; readonly value?: unknown };
  /** For a result whose main part is marked elsewhere on the page. */
  readonly unlabelled?: boolean;
  readonly children: ComponentChildren;
}

/** Marks what no longer answers the page's question, and turns off its Copy and Download buttons. */
export function Result({ of, unlabelled, children }: Props) {
  const isInOld = useIsOld();
  const isAwaited = "value" in of && of.value === undefined;
  const isMarked = of.isOld && !isInOld && !isAwaited;
  return (
    <IsOld.Provider value={of.isOld || isInOld}>
      <div class={isMarked ? "result stack old" : "result stack"}>
        {isMarked && !unlabelled && <p class="old-label">Old: not for what is entered now</p>}
        {children}
      </div>
    </IsOld.Provider>
  );
}
