/** The sizes for a TV. */

import { useLayoutEffect } from "preact/hooks";
import "./tv.css";

/** While this is on the page, the lobby and the summary are sized to be read from the sofa. */
export function Tv() {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("tv");
    return () => classList.remove("tv");
  }, []);
  return null;
}
