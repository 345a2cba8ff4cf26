import { h } from "preact";
import { t } from "../i18n.js";
import { Confirm } from "./confirm.js";

/** @param {import("./room.js").SheetProps} props */
export default function EndSheet({ link, onClose }) {
  return h(Confirm, {
    title: t("menu.end_title"),
    text: t("menu.end_help"),
    yes: t("menu.end"),
    act: () => link.send({ type: "end_game" }),
    onClose,
  });
}
