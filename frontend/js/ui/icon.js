/** Icons, and buttons that have only an icon. */

import { h } from "preact";

/**
 * A decorative line drawing on a 24×24 grid. `mirror` flips it on right-to-left pages.
 * @param {{path: string, mirror?: boolean}} props
 */
export const Icon = ({ path, mirror }) =>
  h(
    "svg",
    { class: mirror ? "icon mirror" : "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: path }),
  );

/**
 * @param {{path: string, label: string, onClick: () => void, mirror?: boolean}} props
 */
export const IconButton = ({ label, onClick, ...icon }) =>
  h(
    "button",
    { type: "button", class: "button quiet square", "aria-label": label, title: label, onClick },
    h(Icon, icon),
  );

export const CROSS = "M6 6l12 12M18 6L6 18";
export const MENU = "M4 7h16M4 12h16M4 17h16";
