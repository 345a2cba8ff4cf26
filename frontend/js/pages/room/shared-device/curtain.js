/** The curtain over the hands of a shared device. */

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../browser/i18n.js";
import { Figure } from "../../../ui/figure.js";
import { playerName } from "../../../ui/player-name.js";
import { useAction } from "../../../ui/refusals.js";
import { useTapGuard } from "../../../ui/tap-guard.js";
import { ChatButton } from "../chat/unread.js";
import { useAttention } from "../play/attention.js";
import { endsTurn } from "../play/turn.js";

/** @import {GameView} from "../../../game/wire.js" */

/**
 * Stands where the hand would be. It calls the mover, and lets the others look while they wait.
 * @param {import("../play/play.js").PlayProps & {game: GameView, refused: boolean,
 *   show: (seat: number) => Promise<import("../../../server/connection.js").Answer>}} props
 */
export function Curtain({
  view: { room, device },
  game,
  connection,
  connected,
  chat,
  show,
  refused,
}) {
  const { run, alert } = useAction();
  // The second half of a double tap on Finish turn lands here.
  const guarded = useTapGuard({ trigger: game.turn_began, untilPause: false });
  const seats = device?.seats ?? [];
  const move = connection.pendingMove();
  const isEnding = move?.at === game.step && endsTurn(move.type, game);
  const mover = seats.find((seat) => seat === game.turn && !isEnding);
  const waiting = seats.filter((seat) => seat !== game.turn);
  useAttention(mover === undefined ? null : game.turn_began);

  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    // The control that had the focus has gone with the hand.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);

  const nameAt = (/** @type {number} */ seat) => playerName(room.seats[seat]);
  /** @type {(seat: number, kind: string, label: import("preact").ComponentChildren) => import("preact").VNode<any>} */
  const button = (seat, kind, label) =>
    h(
      "button",
      {
        key: seat,
        type: "button",
        class: `button ${kind}`,
        "data-action": seat === mover ? "show-hand" : "look",
        "aria-disabled": guarded,
        onClick: () => guarded || run(() => show(seat)),
      },
      h(Figure, { seat }),
      label,
    );

  function title() {
    if (isEnding && !connected) return t("play.unsent");
    if (mover === undefined) return t("device.hidden");
    return t(refused ? "device.still_turn" : "device.pass_to", { name: nameAt(mover) });
  }

  return h(
    "section",
    { class: "curtain", "aria-labelledby": "curtain-title" },
    h(
      "div",
      { class: "curtain-head" },
      h("h2", { id: "curtain-title", ref: heading, tabIndex: -1, "aria-live": "polite" }, title()),
      h(ChatButton, { chat }),
    ),
    alert,
    mover !== undefined && button(mover, "primary", h("span", null, t("device.show"))),
    h(
      "div",
      { class: "curtain-looks", role: "group", "aria-labelledby": "curtain-looks" },
      h("small", { id: "curtain-looks" }, t("device.look")),
      waiting.map((seat) => button(seat, "", h("bdi", null, nameAt(seat)))),
    ),
  );
}
