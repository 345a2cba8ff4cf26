/** Asks a seat's holder, who alone can let it go. Closing the question refuses. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { useAction } from "../../../ui/refusals.js";
import { useTapGuard } from "../../../ui/tap-guard.js";

/**
 * @param {import("../use-room.js").Visit & {claim: import("../../../game/wire.js").ClaimView}} props
 */
export function IsThisYou({ view, connection, claim: { player, name, seat } }) {
  const { run, alert } = useAction();
  const guarded = useTapGuard();
  const answer = (/** @type {boolean} */ accept) => () =>
    run(() => connection.send({ type: "answer_claim", player, accept }));
  const held = view.room.seats[seat];
  const sameName = name === held.name && !held.keeper;
  const help = sameName
    ? "seats.you_help"
    : held.keeper
      ? "seats.companion_help"
      : "seats.give_help";
  return h(
    Dialog,
    {
      title: held.keeper
        ? t("seats.companion_title", { name: held.name })
        : t(sameName ? "seats.you_title" : "seats.give_title"),
      firm: true,
      onClose: answer(false),
    },
    h("p", null, t(help, { name })),
    alert,
    h(
      "div",
      { class: "row even" },
      h(
        Button,
        { kind: "primary", action: "keep-seat", disabled: guarded, onClick: answer(false) },
        t(held.keeper ? "seats.deny" : "seats.keep"),
      ),
      h(
        Button,
        { action: "give-seat", disabled: guarded, onClick: answer(true) },
        t(sameName ? "seats.you_yes" : "seats.allow"),
      ),
    ),
  );
}
