/** Following what is kept for a time with no signal. */

import { useLayoutEffect, useState } from "preact/hooks";
import { NEWS } from "./pad-copies.js";

/** Draws anew when a pad's copy or the outbox changes, in any tab. Returns how often it has. */
export function useKept() {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const onNews = () => setCount((before) => before + 1);
    addEventListener(NEWS, onNews);
    addEventListener("storage", onNews);
    return () => {
      removeEventListener(NEWS, onNews);
      removeEventListener("storage", onNews);
    };
  }, []);
  return count;
}
