/** Asks a player who is about to wait for days whether they want to be told of their turn. */

import { h } from "preact";
import { declineAlerts } from "../../../alerts/subscription.js";
import { useAlerts } from "../../../alerts/use-alerts.js";
import { t } from "../../../browser/i18n.js";
import { Button } from "../../../ui/button.js";
import { closeButton, fadingButton, notice } from "./notice.js";

/** @param {{onAccept: () => void, onDone: () => void}} props */
export function AlertOffer({ onAccept, onDone }) {
  const { on, turnOn, alert, dialog } = useAlerts();
  if (on) return notice("alerts-on", t("notify.confirmed"), fadingButton(onDone));
  const accept = async () => (await turnOn()) && onAccept();
  function decline() {
    declineAlerts();
    onDone();
  }
  return [
    h(
      "div",
      { class: "notice", "data-notice": "alerts" },
      h("div", { class: "grow" }, alert || h("p", { role: "status" }, t("notify.offer"))),
      h(Button, { kind: "primary", action: "alerts-on", onClick: accept }, t("notify.yes")),
      closeButton(decline),
    ),
    dialog,
  ];
}
