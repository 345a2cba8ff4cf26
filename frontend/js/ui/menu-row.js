/** A menu's rows and their icons. */

import { h } from "preact";
import { Icon } from "./icon.js";
import "./menu-row.css";

/** @typedef {keyof typeof ICONS} IconName */

const ICONS = {
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v14",
  puzzles: "M4 8h5a3 3 0 116 0h4v4a2.5 2.5 0 100 5v4H4v-4a2.5 2.5 0 100-5z",
  pad: "M6 4h12v17H6zM9 2v4m6-4v4M9 11h6M9 16h6",
  solver: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  games: "M5 20v-8m7 8V4m7 16V9",
  practice: "M3 17l6-6 4 4 8-8M15 7h6v6",
  account: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  invite: "M9 4a4 4 0 100 8 4 4 0 000-8zM2 21c0-8 14-8 14 0M19 7v6m-3-3h6",
  clubs:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-7 14-7 14 0M16 5c4 1 4 6 0 7m3 3c2 1 3 3 3 5",
  chat: "M4 4h16v12H10l-6 5z",
  host: "M4 19L2 6l6 5 4-8 4 8 6-5-2 13z",
  pause: "M8 5v14m8-14v14",
  resume: "M7 4l13 8-13 8z",
  home: "M3 11l9-8 9 8M6 9v12h12V9",
  key: "M7 8a4 4 0 100 8 4 4 0 000-8zm4 4h10v4m-4-4v3",
  arrive: "M14 4h6v16h-6M3 12h11m-4-4l4 4-4 4",
  erase: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  leave: "M10 4H4v16h6m0-8h11m-4-4l4 4-4 4",
};

/**
 * One line of a menu: a link if it has `href`, and otherwise a button. Its menu is a `.menu-rows`.
 * @param {{icon: IconName, label: string, about?: string, href?: string, action?: string,
 *   onClick?: () => unknown}} props
 */
export const MenuRow = ({ icon, label, about, href, action, onClick }) =>
  h(
    href ? "a" : "button",
    { class: "button menu-row", href, "data-action": action, onClick },
    h(Icon, { path: ICONS[icon] }),
    h("span", null, label, " ", about && h("small", { class: "soft" }, about)),
  );
