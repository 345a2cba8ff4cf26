/** Choosing the level of a new bot. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { BOT_LEVELS } from "../../../game/server-rules.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { useAction } from "../../../ui/refusals.js";

/** @param {import("../use-room.js").DialogProps} props */
export function AddBotDialog({ connection, onClose }) {
  const { run, alert } = useAction();
  /** @param {(typeof BOT_LEVELS)[number]} level */
  const add = async (level) =>
    (await run(() => connection.send({ type: "add_bot", level }))) && onClose();
  return h(
    Dialog,
    { title: t("room.add_bot"), onClose },
    h("p", null, t("menu.level")),
    h(
      "div",
      { class: "stack" },
      BOT_LEVELS.map((level) =>
        h(
          Button,
          { action: `add-${level}-bot`, onClick: () => add(level) },
          t(`room.level_${level}`),
        ),
      ),
    ),
    h("small", { class: "soft" }, t("room.expert_note")),
    alert,
  );
}
