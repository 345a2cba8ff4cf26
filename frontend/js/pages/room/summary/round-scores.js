/** Everyone's leftover cards, points and total, the leader first. */

import { h } from "preact";
import { t, textFor } from "../../../browser/i18n.js";
import { byRank } from "../../../game/cards.js";
import { pointsText, roundText } from "../../../scores/points.js";
import { bestFirst } from "../../../scores/totals.js";
import { CardRow } from "../../../table/cards/card.js";
import { Figure } from "../../../ui/figure.js";
import { playerName } from "../../../ui/player-name.js";
import { reader } from "../effects/round-end.js";
import { isAway } from "../seats.js";

/** @import {GameView, View} from "../../../game/wire.js" */

/** @param {{view: View, game: GameView}} props */
export function RoundScores({ view, game }) {
  const { room } = view;
  const { rules, totals, open_hands: hands, hints } = game;
  const points = hands && game.scores.at(-1);
  const order = bestFirst(totals, rules);

  /** @param {number} index */
  function row(index) {
    const seat = room.seats[index];
    const waitedFor = game.phase === "round_over" && !seat.bot;
    const tags = [
      index === reader(view) && t("room.you"),
      seat.bot_number !== null && t(`room.level_${seat.bot}`),
      game.winners.includes(index) && t("summary.won"),
      waitedFor && (seat.ready ? t("summary.is_ready") : isAway(room, seat) && t("room.away")),
      hints?.[index] && t("summary.hints", { count: hints[index] }),
    ];
    const cards = hands?.[index];
    return h(
      "tr",
      { key: index, "data-seat": index, class: game.winners.includes(index) ? "won" : "" },
      h(
        "th",
        { scope: "row" },
        h(
          "div",
          { class: "who" },
          h(
            "span",
            null,
            h(Figure, { seat: index, player: seat }),
            h("bdi", null, playerName(seat)),
          ),
          tags.filter(Boolean).map((tag) => h("small", { class: "tag" }, tag)),
        ),
        cards &&
          (cards.length > 0
            ? h(CardRow, { rules, cards: byRank(cards, rules) })
            : h("small", { class: "soft" }, textFor(rules, "summary.none_left"))),
      ),
      points && h("td", { class: "points" }, roundText(points[index], rules)),
      h("td", { class: "total" }, pointsText(totals[index])),
    );
  }

  const column = (/** @type {string} */ label) => h("th", { scope: "col" }, label);
  return h(
    "table",
    { class: order.length > 5 ? "round-scores crowded" : "round-scores" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        column(t(hands ? `summary.${rules.pack}_left` : "room.players")),
        points && column(t("summary.points")),
        column(t("summary.total")),
      ),
    ),
    h("tbody", null, order.map(row)),
  );
}
