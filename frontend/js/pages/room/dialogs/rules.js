/** The rules of the game under way, or else of the next: first in short, and then in pictures. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { GameSummary } from "../../../rules/game-summary.js";
import { RulesText } from "../../../rules/rules-text.js";
import { Dialog } from "../../../ui/dialog.js";
import { isUnderWay } from "../seats.js";

/** @param {import("../use-room.js").DialogProps} props */
export function RulesDialog({ view: { room, game, you }, onClose }) {
  const playing = game && isUnderWay(game);
  const { rules } = playing ? game : room;
  return h(
    Dialog,
    { title: t("room.rules"), onClose },
    h(GameSummary, { rules, lesson: !playing && you !== null }),
    h(RulesText, { rules }),
  );
}
