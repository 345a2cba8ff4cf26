/** A room's menu. */

import { h } from "preact";
import { isolate, t } from "../../../browser/i18n.js";
import { Dialog } from "../../../ui/dialog.js";
import { MenuRow } from "../../../ui/menu-row.js";
import { ClubRow } from "../club.js";
import { claimableSeats, isOwn, isUnderWay } from "../seats.js";
import { useHostCalls } from "./host-menu.js";

/** @import {IconName} from "../../../ui/menu-row.js" */
/** @import {DialogName, DialogProps} from "../use-room.js" */
/** @import {ComponentChildren} from "preact" */

/** @param {ComponentChildren[]} rows */
const group = (...rows) => h("div", { class: "menu-rows" }, ...rows);

/** @type {(icon: IconName, label: string, href: string) => ComponentChildren} */
const page = (icon, label, href) => h(MenuRow, { icon, label, href });

/** @param {DialogProps} props */
export function Menu(props) {
  const { view, me, open, chat, onClose } = props;
  const { room, game, you } = view;
  const isHost = isOwn(props, room.host);
  const underWay = isUnderWay(game);
  const { call, run, alert } = useHostCalls(props);
  const canPause =
    game &&
    (game.paused ||
      room.seats.some((seat) => seat.bot) ||
      game.rules.turn_seconds !== null ||
      game.rules.pace === "days");
  /** @type {(icon: IconName, label: string, name: DialogName, action?: string) => ComponentChildren} */
  const dialog = (icon, label, name, action) =>
    h(MenuRow, { icon, label, action, onClick: () => open(name) });

  return h(
    Dialog,
    { title: room.name ? isolate(room.name) : t("room.menu"), onClose },
    alert,
    group(
      claimableSeats(view).length > 0 && dialog("account", t("room.ask_seat"), "claim"),
      underWay && dialog("pad", t("menu.scores"), "scores"),
      dialog("rules", t("room.rules"), "rules"),
      you !== null &&
        h(MenuRow, {
          icon: "chat",
          label: chat.news || t("room.chat"),
          onClick: () => chat.setOpen(true),
        }),
      underWay &&
        room.seats.some(({ keeper }) => keeper && me.ids.includes(keeper)) &&
        dialog("account", t("menu.companions"), "companions", "companions"),
      isHost &&
        underWay &&
        canPause &&
        h(MenuRow, {
          icon: game.paused ? "resume" : "pause",
          label: t(game.paused ? "length.resume" : "length.pause"),
          action: "pause",
          onClick: () => call("pause", !game.paused),
        }),
      isHost &&
        (underWay
          ? dialog("host", t("menu.for_host"), "hostMenu", "host-menu")
          : dialog("host", t("menu.name_and_lock"), "nameAndLock", "name-and-lock")),
      dialog("invite", t("room.invite"), "invite", "invite"),
      dialog("settings", t("common.settings"), "settings", "settings"),
    ),
    group(
      page("learn", t("room.learn"), "/learn"),
      game && page("games", t("menu.standings"), `/r/${room.code}/history`),
      h(ClubRow, { ...props, run }),
      page("home", t("common.home"), "/"),
      you !== null && dialog("leave", t("menu.leave"), "leave"),
    ),
  );
}
