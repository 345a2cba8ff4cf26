/** The ways into a room: its QR code, its code and its link, and how far that reaches. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { presetName } from "../../../rules/sentences.js";
import { Dialog } from "../../../ui/dialog.js";
import { ShareLink } from "../../../ui/share-link.js";

/** @param {Pick<import("../use-room.js").RoomProps, "view" | "info">} props */
export const Share = ({ view: { room }, info: { code, url, reach } }) =>
  h(
    "div",
    { class: "share" },
    h("img", { src: `/api/rooms/${code}/qr.svg`, alt: t("room.qr"), width: 128, height: 128 }),
    h(
      "p",
      { class: "code" },
      h("small", { class: "soft" }, t("room.code")),
      h("bdi", { dir: "ltr", translate: false }, `${code.slice(0, 4)}-${code.slice(4)}`),
      room.locked
        ? h("strong", null, t("room.locked"))
        : h(
            "small",
            { class: "soft" },
            t(reach === "network" ? "room.reach_network" : "room.scan"),
          ),
    ),
    h(ShareLink, {
      url,
      brief: true,
      text: t(room.name ? "room.share_named" : "room.share_text", {
        name: room.name ?? "",
        game: presetName(room.rules.game),
      }),
    }),
    reach === "computer" &&
      h(
        "small",
        { class: "reach" },
        h("b", null, t("room.reach_computer")),
        " ",
        t("menu.reach_lan", { option: "--lan" }),
      ),
  );

/** @param {import("../use-room.js").DialogProps} props */
export const InviteDialog = ({ view, info, onClose }) =>
  h(
    Dialog,
    { title: t("room.invite"), onClose },
    h(Share, { view, info }),
    info.reach !== "internet" &&
      h("small", { class: "soft" }, t("menu.reach_tunnel", { manual: "docs/hosting.md" })),
  );
