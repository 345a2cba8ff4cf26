/** The page behind a link, for someone with no seat. */

import { h } from "preact";
import { language, list, t } from "../../../browser/i18n.js";
import { navigate } from "../../../browser/router.js";
import { Button, submitting } from "../../../ui/button.js";
import { LanguageSwitch, NameField, useName } from "../../../ui/forms/fields.js";
import { BackLink, Hero, useHeading } from "../../../ui/page.js";
import { playerName } from "../../../ui/player-name.js";
import { useAction } from "../../../ui/refusals.js";
import { claimableSeats, isPerson, takenSeats } from "../seats.js";
import { GameLine } from "./game-line.js";

/**
 * @param {import("../use-room.js").RoomProps & {notice: import("preact").ComponentChildren}} props
 */
export function Invite({ view, me, enter, open, notice }) {
  const { room, unseated } = view;
  const [name, setName] = useName(me);
  const { run, alert } = useAction();
  const isOtherGame = room.rules.game !== "manipulation";
  const title = room.name
    ? t("room.invited_to", { name: room.name })
    : t(isOtherGame ? "room.invited_other" : "room.invited");
  const heading = useHeading(title);

  const names = takenSeats(room).map(playerName);
  const claimable = unseated?.asking ? [] : claimableSeats(view);
  const namesake = claimable
    .filter(isPerson)
    .find((seat) => !seat.name.localeCompare(name.trim(), language(), { sensitivity: "accent" }));
  return h(
    "main",
    { class: "page narrow invitation" },
    h("div", { class: "row spread" }, h(BackLink, null), h(LanguageSwitch, null)),
    notice,
    h(Hero, { title, heading }),
    h(
      "form",
      { class: "panel", onSubmit: submitting(() => run(() => enter("seats", { name }))) },
      isOtherGame && h(GameLine, { rules: room.rules }),
      room.rules.pace === "days" && h("p", null, t("rule.pace_is_days")),
      names.length > 0 && h("p", null, t("room.at_table", { names: list(names) })),
      unseated?.can_sit
        ? [
            h(NameField, { value: name, onInput: setName }),
            alert,
            h(Button, { kind: namesake ? "" : "primary", action: "join" }, t("room.join")),
          ]
        : h("p", { class: "error", role: "alert" }, t(room.locked ? "room.locked" : "room.full")),
      namesake &&
        unseated?.can_sit &&
        h(
          Button,
          { kind: "primary", onClick: () => run(() => enter("claims", { player: namesake.id })) },
          t("room.i_am", { name: namesake.name }),
        ),
      h(Button, { onClick: () => navigate("?watch", { replace: true }) }, t("room.watch")),
    ),
    claimable.length > 0 &&
      h(
        Button,
        { kind: "quiet", onClick: () => open("claim") },
        t(unseated?.can_sit ? "room.had_seat" : "room.ask_seat"),
      ),
  );
}
