/** The small buttons around the table. */

import { h } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Icon } from "../ui/icon.js";

export const ICONS = {
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  sort: "M7 20V4L3 8M17 4v16l4-4",
  clear: "M6 6l12 12M18 6L6 18",
  whole: "M6 4H3v16h3M18 4h3v16h-3M8 9v6M12 9v6M16 9v6",
  front: "M4 5v14M20 12H9l5-5M9 12l5 5",
};
export const BULB = "M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z";

/**
 * A button that stays focusable while it is off. An `eager` one acts as the finger lands, so it may
 * change only what a snapshot restores.
 * @param {{action: string, path: string, label: string, onClick: () => unknown, off?: boolean, pressed?: boolean, eager?: boolean}} props
 */
export function Tool(props) {
  const { action, path, label, off, pressed, eager } = props;
  const latest = useRef(props);
  latest.current = props;
  return useMemo(
    () =>
      h(
        "button",
        {
          type: "button",
          class: "button tool",
          "data-action": action,
          "data-eager": eager || undefined,
          title: label,
          "aria-disabled": off,
          "aria-pressed": pressed,
          onClick: () => off || latest.current.onClick(),
        },
        h(Icon, { path }),
        h("span", null, label),
      ),
    [action, label, off, pressed],
  );
}
