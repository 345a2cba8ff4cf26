import { h } from "preact";
import { ScoreSheet } from "../history/sheet.js";
import { loadTexts, t } from "../i18n.js";
import { Dialog } from "../ui/dialog.js";
import { HouseRules } from "./house-rules.js";

await loadTexts("menu");

/** @param {import("./room.js").SheetProps} props */
export default function ScoresSheet({ view: { room, game, you }, onClose }) {
  if (!game) return null;
  const { id, scores, winners } = game;
  const players = room.seats.slice(0, game.totals.length);
  return h(
    Dialog,
    { title: t("menu.scores"), onClose },
    h(ScoreSheet, { players, scores, winners }),
    h(HouseRules, { rules: room.rules }),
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
