/** A watcher asks for a seat that a bot plays, or for their own. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { PlayedBefore } from "../../../players/played-before.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { NameField, useName } from "../../../ui/forms/fields.js";
import { playerName } from "../../../ui/player-name.js";
import { useAction } from "../../../ui/refusals.js";
import { claimableSeats, isPerson } from "../seats.js";
import { seatToTakeBack, takeBack } from "../take-back.js";

/** @param {import("../use-room.js").DialogProps} props */
export function ClaimDialog(props) {
  const { view, me, enter, onClose } = props;
  const [name, setName] = useName(me);
  const { run, alert } = useAction();
  const taken = seatToTakeBack(view);
  const seats = claimableSeats(view).filter((seat) => seat !== taken);
  const ofPeople = seats.filter((seat) => isPerson(seat) || me.ids.includes(seat.id));
  // With a seat free, nobody need be asked for a bot's.
  const ofBots = view.unseated?.can_sit ? [] : seats.filter((seat) => !ofPeople.includes(seat));

  /** @param {Partial<import("../../../game/wire.js").NewClaim>} claim */
  const ask = (claim) => async () => (await run(() => enter("claims", claim))) && onClose();

  return h(
    Dialog,
    { title: t("room.ask_seat"), onClose, footer: alert },
    taken && [
      h("p", null, t("seats.lost_taken")),
      h(
        Button,
        { kind: "primary", onClick: () => run(() => takeBack(props)) },
        t("seats.take_back"),
      ),
    ],
    ofPeople.length > 0 && h("p", null, t("seats.ask_own_help")),
    ofPeople.map((seat) =>
      h(
        Button,
        { kind: seat.online ? "" : "primary", onClick: ask({ player: seat.id }) },
        t("room.i_am", { name: playerName(seat) }),
      ),
    ),
    ofPeople.length > 0 && [h("p", null, t("account.skip_asking")), h(PlayedBefore, null)],
    ofBots.length > 0 && [
      h("p", null, t("seats.ask_bot_help")),
      h(NameField, { value: name, onInput: setName }),
      ofBots.map((seat) =>
        h(
          Button,
          { kind: "primary", onClick: ask({ player: seat.id, name }) },
          t("seats.take_over", { name: playerName(seat) }),
        ),
      ),
    ],
    !taken && ofBots.length + ofPeople.length === 0 && h("p", null, t("seats.none_to_ask")),
  );
}
