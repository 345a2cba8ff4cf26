/** Keeps the screen on, where the browser can. */

import { useEffect } from "preact/hooks";

export function useAwake() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    // A hidden page loses its lock, and WebKit grants one only after a gesture.
    const ask = () => {
      lock = Promise.resolve(lock).then((held) =>
        held?.released === false || document.hidden
          ? held
          : navigator.wakeLock?.request().catch(() => undefined),
      );
    };
    const occasions = ["visibilitychange", "pointerup"];
    ask();
    for (const type of occasions) document.addEventListener(type, ask);
    return () => {
      for (const type of occasions) document.removeEventListener(type, ask);
      lock?.then((held) => held?.release());
    };
  }, []);
}
