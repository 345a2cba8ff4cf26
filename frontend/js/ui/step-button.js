/** An arrow that keeps the focus when it reaches the end of its run. */

import { h } from "preact";
import { Icon } from "./icon.js";

const ARROWS = { previous: "M15 5l-7 7 7 7", next: "M9 5l7 7-7 7" };

/** @param {{to: "previous" | "next", label: string, off: boolean, onClick: () => void}} props */
export const StepButton = ({ to, label, off, onClick }) =>
  h(
    "button",
    {
      type: "button",
      class: "button step",
      "data-action": to,
      "aria-label": label,
      "aria-disabled": off,
      title: label,
      onClick: () => off || onClick(),
    },
    h(Icon, { path: ARROWS[to], mirror: true }),
  );
