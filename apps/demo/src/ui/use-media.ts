import { useEffect, useState } from "preact/hooks";

/** Whether a media query holds, such as `(width < 40rem)`. */
export function useMedia(query: string): boolean {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setHolds(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return holds;
}
