import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n.js";
import { playerName } from "../names.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Confirm } from "./confirm.js";
import { claimable } from "./notice.js";
import { LEVELS } from "./seats.js";

/** @param {import("../wire.js").SeatView} seat */
function whereabouts(seat) {
  if (seat.bot_number !== null) return t(`menu.is_bot_${seat.bot}`);
  const name = playerName(seat);
  if (seat.left) return t("menu.has_left", { name });
  if (seat.bot) return t("menu.stand_in", { name });
  return t(seat.online ? "menu.is_here" : "menu.is_away", { name });
}

/**
 * One seat, and what the reader can do about it.
 * @param {import("./room.js").SheetProps} props
 */
export default function SeatSheet({ view, link, player = "", open, onClose }) {
  const { room, game, you } = view;
  const [level, setLevel] = useState(/** @type {(typeof LEVELS)[number]} */ ("normal"));
  const index = room.seats.findIndex(({ id }) => id === player);
  useEffect(() => {
    if (index < 0) onClose();
  }, [index]);
  if (index < 0) return null;

  const seat = room.seats[index];
  const name = playerName(seat);
  const underWay = game && game.phase !== "game_over";
  const inCharge = you === room.host && index !== you && !seat.left;

  if (inCharge && !underWay) {
    return h(Confirm, {
      title: t("menu.remove_title", { name }),
      text: t("menu.remove_help"),
      yes: t("menu.remove"),
      act: () => link.send({ type: "remove_seat", player }),
      onClose,
    });
  }
  if (inCharge && !seat.online && !seat.bot) {
    return h(
      Confirm,
      {
        title: t("menu.to_bot_title", { name }),
        text: t("menu.to_bot_help", { name }),
        yes: t("room.to_bot"),
        kind: "primary",
        act: () => link.send({ type: "hand_to_bot", player, level }),
        onClose,
      },
      h(
        "label",
        { class: "field" },
        t("menu.level"),
        h(
          "select",
          {
            value: level,
            onChange: (/** @type {Event & {currentTarget: HTMLSelectElement}} */ event) =>
              setLevel(LEVELS[event.currentTarget.selectedIndex]),
          },
          LEVELS.map((each) => h("option", { value: each }, t(`room.level_${each}`))),
        ),
      ),
    );
  }
  return h(
    Dialog,
    { title: name, onClose },
    h("p", null, whereabouts(seat)),
    index === room.host && h("p", null, t("menu.is_host", { name })),
    game && h(Button, { onClick: () => open("scores") }, t("menu.scores")),
    you === null &&
      claimable(view).includes(seat) &&
      h(Button, { kind: "primary", onClick: () => open("claim") }, t("room.ask_seat")),
  );
}
