/** The score sheet. Opened by a tap on a seat, it also says what can be done about that seat. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { GameSummary } from "../../../rules/game-summary.js";
import { ScoreSheet } from "../../../scores/score-sheet.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { playerName } from "../../../ui/player-name.js";
import { lastRoundInWords } from "../notices/call-notice.js";
import { claimableSeats, isAway } from "../seats.js";

/** @import {RoomView, SeatView} from "../../../game/wire.js" */

/** @param {RoomView} room @param {SeatView} seat */
function seatStatus(room, seat) {
  const name = playerName(seat);
  if (seat.bot_number !== null) return t(`menu.is_bot_${seat.bot}`, { name });
  if (seat.left) return t("menu.has_left", { name });
  if (seat.bot) return t("menu.stand_in", { name });
  return isAway(room, seat) && t("menu.is_away", { name });
}

/** @param {import("../use-room.js").DialogProps} props */
export function ScoresDialog({ view, seat, open, onClose }) {
  const { room, game, you } = view;
  if (!game) return null;
  const { id, rules, scores, winners } = game;
  const players = room.seats.slice(0, game.totals.length);
  const statuses = (seat && seatStatus(room, seat) ? [seat] : players).flatMap(
    (each) => seatStatus(room, each) || [],
  );
  const canStandIn =
    seat && isAway(room, seat) && !seat.bot && you === room.host && game.phase !== "game_over";
  return h(
    Dialog,
    { title: t("menu.scores"), onClose },
    statuses.length > 0 && h("p", null, statuses.join(" ")),
    canStandIn &&
      h(Button, { kind: "primary", onClick: () => open("standIn", seat.id) }, t("room.to_bot")),
    seat &&
      you === null &&
      claimableSeats(view).includes(seat) &&
      h(Button, { kind: "primary", onClick: () => open("claim") }, t("room.ask_seat")),
    h(ScoreSheet, { rules, players, scores, winners, given: game.given_hands }),
    game.last_round && game.phase !== "game_over" && h("b", null, lastRoundInWords(game)),
    h(GameSummary, { rules }),
    h("small", { class: "soft" }, t("menu.is_host", { name: playerName(room.seats[room.host]) })),
    scores.length > 0 &&
      h(
        "div",
        { class: "row even" },
        h("a", { class: "button", href: `/g/${id}` }, t("menu.game_page")),
        you !== null &&
          h(
            "a",
            { class: "button", href: `/g/${id}/${scores.length}?review=1` },
            t("menu.review_last"),
          ),
      ),
  );
}
