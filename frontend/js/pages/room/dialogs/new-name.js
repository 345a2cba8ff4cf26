/** Takes a seat back under another name, as one's own is no longer free. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../browser/i18n.js";
import { Button, submitting } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { NameField } from "../../../ui/forms/fields.js";
import { useAction } from "../../../ui/refusals.js";
import { seatToTakeBack } from "../take-back.js";

/** @param {import("../use-room.js").DialogProps} props */
export function NewNameDialog({ view, enter, onClose }) {
  const [name, setName] = useState("");
  const { run, alert } = useAction();
  const seat = seatToTakeBack(view);
  if (!seat) return null;
  const ask = () => run(() => enter("claims", { player: seat.id, name }));
  return h(
    Dialog,
    { title: t("seats.take_back"), onClose },
    h(
      "form",
      { class: "stack", onSubmit: submitting(ask) },
      h("p", null, t("seats.new_name")),
      h(NameField, { value: name, onInput: setName }),
      alert,
      h(Button, { kind: "primary" }, t("seats.take_back")),
    ),
  );
}
