/** The lobby's layout, and its Start button. */

import { h } from "preact";
import { isolate, list, t } from "../../../browser/i18n.js";
import { navigate } from "../../../browser/router.js";
import { FEWEST_PLAYERS } from "../../../game/server-rules.js";
import { GameSummary } from "../../../rules/game-summary.js";
import { duration } from "../../../rules/lengths.js";
import { Button } from "../../../ui/button.js";
import { IconButton, MENU } from "../../../ui/icon.js";
import { Page, Panel } from "../../../ui/page.js";
import { playerName } from "../../../ui/player-name.js";
import { useAction } from "../../../ui/refusals.js";
import { ChatButton } from "../chat/unread.js";
import { clubPath } from "../club.js";
import { takenSeats } from "../seats.js";
import { Players } from "./players.js";
import { useRulesForm } from "./rules-form.js";
import { Share } from "./share.js";

/** @param {import("../use-room.js").RoomProps & {notice: import("preact").ComponentChildren}} props */
export function Lobby(props) {
  const { view, connection, open, chat, notice } = props;
  const { room, you } = view;
  const { run, alert } = useAction();
  const isHost = you === room.host;
  const missing = FEWEST_PLAYERS - takenSeats(room).length;
  const form = useRulesForm(room, connection);
  const deal = async () => ((await form.settle()) ? connection.send({ type: "start" }) : undefined);

  const { lengths } = room;
  const takes =
    lengths && t("room.takes", { count: lengths.players, time: duration(lengths.chosen) });

  function status() {
    if (missing > 0) return t("room.need_players", { count: missing });
    if (!isHost) return t("room.wait_for_host", { name: playerName(room.seats[room.host]) });
    const learners = room.seats.filter((seat) => seat.in_lesson).map(playerName);
    if (learners.length === 0) return form.hasOwnLength && takes;
    return t("room.learning", { names: list(learners), count: learners.length });
  }

  const players = h(Players, { ...props, key: "players" });
  const invitation = h(
    Panel,
    { key: "invitation", title: t("room.invite"), class: "invite-panel" },
    h(Share, props),
  );
  const rules = h(
    Panel,
    { key: "rules", title: t("room.house_rules"), class: "rules-panel" },
    isHost
      ? form.fields
      : [
          h(GameSummary, { rules: room.rules, lesson: you !== null }),
          h("p", null, takes),
          you !== null && h(Button, { onClick: () => open("rules") }, t("room.rules")),
        ],
  );
  // A guest is in already. The host and a TV are there to bring others in.
  const isGuest = you !== null && !isHost;

  return h(
    Page,
    {
      title: room.name ? isolate(room.name) : t("room.lobby"),
      class: "lobby",
      back: clubPath(props),
      tools: [
        you !== null && h(ChatButton, { chat }),
        h(IconButton, { path: MENU, label: t("room.menu"), onClick: () => open("menu") }),
      ],
    },
    notice,
    h(
      "div",
      { class: "lobby-panels" },
      isGuest ? [players, rules, invitation] : [invitation, players, rules],
    ),
    h(
      "div",
      { class: "lobby-foot" },
      alert,
      h("p", { role: "status" }, status()),
      isHost && [
        form.lengths,
        h(
          Button,
          { kind: "primary", action: "start", disabled: missing > 0, onClick: () => run(deal) },
          t("room.start"),
        ),
      ],
      isGuest && h("a", { class: "button", href: "/learn" }, t("room.learn")),
      view.unseated?.can_sit &&
        h(Button, { onClick: () => navigate(location.pathname, { replace: true }) }, t("room.sit")),
    ),
  );
}
