/** Leads to the most urgent other game that waits for this player. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { navigate } from "../../../browser/router.js";
import { useMyRooms } from "../../../scores/my-rooms.js";
import { Button } from "../../../ui/button.js";
import { useTapGuard } from "../../../ui/tap-guard.js";

/** @param {{code: string, otherwise?: import("preact").ComponentChildren}} props */
export function NextGame({ code, otherwise }) {
  const waiting = useMyRooms().rooms.filter((room) => room.your_turn && room.code !== code);
  // It appears where Finish has just been tapped.
  const disabled = useTapGuard();
  if (waiting.length === 0) return otherwise;
  return h(
    Button,
    {
      kind: "primary",
      action: "next-game",
      disabled,
      onClick: () => navigate(`/r/${waiting[0].code}`),
    },
    t("days.next_game"),
    h("small", null, t("days.waiting", { count: waiting.length })),
  );
}
