/** A club's menu. */

import { h } from "preact";
import { AlertSwitch } from "../../../alerts/switch.js";
import { isolate, t } from "../../../browser/i18n.js";
import { Dialog } from "../../../ui/dialog.js";
import { MenuRow } from "../../../ui/menu-row.js";
import { isLastDevice } from "./settings.js";

/** @import {DialogName, DialogProps} from "../use-club.js" */

/** @param {DialogProps} props */
export function Menu({ club, isOrganiser, open, onClose }) {
  /** @type {(icon: import("../../../ui/menu-row.js").IconName, label: string, name: DialogName) => import("preact").VNode<any>} */
  const row = (icon, label, name) =>
    h(MenuRow, { icon, label, action: name, onClick: () => open(name) });
  return h(
    Dialog,
    { title: isolate(club.title), onClose },
    h(
      "div",
      { class: "menu-rows" },
      row("clubs", t("club.members"), "members"),
      row("invite", t("club.invite"), "invite"),
      row("rules", t("club.rules"), "rules"),
      row("pad", t("club.results"), "results"),
      row("games", t("club.seasons"), "seasons"),
      isOrganiser && row("host", t("club.settings"), "settings"),
    ),
    h(AlertSwitch, null),
    h(
      "div",
      { class: "menu-rows" },
      row("leave", t(isLastDevice(club) ? "club.delete" : "club.leave"), "leave"),
    ),
  );
}
