/** A room's name and its lock. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../browser/i18n.js";
import { Button, submitting } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { Switch } from "../../../ui/forms/controls.js";
import { useAction } from "../../../ui/refusals.js";

/** @param {import("../use-room.js").DialogProps} props */
export function NameAndLock({ view: { room }, connection, onClose }) {
  const [name, setName] = useState(room.name ?? "");
  const [locked, setLocked] = useState(room.locked);
  const { run, alert } = useAction();
  const save = async () =>
    (await run(() => connection.send({ type: "set_room", name, locked, bot_speed: null }))) &&
    onClose();
  return h(
    Dialog,
    { title: t("menu.name_and_lock"), onClose },
    h(
      "form",
      { class: "stack", onSubmit: submitting(save) },
      h(
        "label",
        { class: "field" },
        t("menu.room_name"),
        h("input", {
          name: "room-name",
          value: name,
          dir: name ? "auto" : undefined,
          autocomplete: "off",
          onInput: (/** @type {Event & {currentTarget: HTMLInputElement}} */ event) =>
            setName(event.currentTarget.value),
        }),
      ),
      h(Switch, {
        name: "locked",
        label: t("menu.lock"),
        help: t("menu.lock_help"),
        on: locked,
        onChange: setLocked,
      }),
      alert,
      h(Button, { kind: "primary", action: "save-room" }, t("menu.save")),
    ),
  );
}
