/** The few things that players can say. There is no free text, since children play. */

import { h } from "preact";
import { t } from "../i18n.js";
import { Dialog } from "../ui/dialog.js";
import { REACTIONS } from "./seats.js";

/** @param {{link: import("../connection.js").Link, onClose: () => void}} props */
export default function Reactions({ link, onClose }) {
  const names = /** @type {(keyof typeof REACTIONS)[]} */ (Object.keys(REACTIONS));
  const buttons = names.map((reaction) => {
    const onClick = () => {
      link.send({ type: "react", reaction });
      onClose();
    };
    return h(
      "button",
      { type: "button", class: "button", onClick },
      h("span", { "aria-hidden": true }, REACTIONS[reaction]),
      t(`play.reaction_${reaction}`),
    );
  });
  return h(Dialog, { title: t("play.react"), onClose }, h("div", { class: "reactions" }, buttons));
}
