/** The host lets a bot play for someone who is away. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../browser/i18n.js";
import { BOT_LEVELS } from "../../../game/server-rules.js";
import { Confirm } from "../../../ui/confirm.js";
import { select } from "../../../ui/forms/select.js";
import { playerName } from "../../../ui/player-name.js";

/** @param {import("../use-room.js").DialogProps} props */
export function StandInDialog({ connection, seat, onClose }) {
  const [level, setLevel] = useState(/** @type {(typeof BOT_LEVELS)[number]} */ ("normal"));
  if (!seat) return null;
  const name = playerName(seat);
  return h(
    Confirm,
    {
      title: t("menu.to_bot_title", { name }),
      text: t("menu.to_bot_help", { name }),
      yes: t("room.to_bot"),
      no: t("menu.cancel"),
      kind: "primary",
      act: () => connection.send({ type: "hand_to_bot", player: seat.id, level }),
      onClose,
    },
    h(
      "label",
      { class: "field" },
      t("menu.level"),
      select({
        value: level,
        options: BOT_LEVELS.map((each) => [each, t(`room.level_${each}`)]),
        onChange: setLevel,
      }),
    ),
  );
}
