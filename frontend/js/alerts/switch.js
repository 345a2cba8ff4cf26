/** The switch for alerts, in the settings. */

import { h } from "preact";
import { t } from "../browser/i18n.js";
import { Switch } from "../ui/forms/controls.js";
import { useAlerts } from "./use-alerts.js";

export function AlertSwitch() {
  const { on, turnOn, turnOff, alert, dialog } = useAlerts();
  return [
    h(Switch, {
      name: "alerts",
      label: t("notify.switch"),
      help: t("notify.switch_help"),
      on,
      onChange: (wanted) => (wanted ? turnOn() : turnOff()),
    }),
    alert,
    dialog,
  ];
}
