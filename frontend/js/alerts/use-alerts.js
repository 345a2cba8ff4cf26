/** Whether this browser has alerts on, and turning them on from a screen. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../ui/refusals.js";
import { alertsAreOn, turnAlertsOff, turnAlertsOn } from "./subscription.js";
import { keepBadgeAndAlertsCurrent } from "./upkeep.js";
import { WhyNot } from "./why-not.js";

/** @import {Hindrance} from "./subscription.js" */

/**
 * `turnOn` resolves to whether it worked. If not, `dialog` or `alert` says why.
 */
export function useAlerts() {
  const [, refresh] = useState({});
  const [hindrance, setHindrance] = useState(/** @type {Hindrance | null} */ (null));
  const { run, alert } = useAction();
  return {
    on: alertsAreOn(),
    alert,
    dialog: hindrance && h(WhyNot, { hindrance, onClose: () => setHindrance(null) }),
    async turnOn() {
      await run(async () => setHindrance(await turnAlertsOn()));
      if (alertsAreOn()) keepBadgeAndAlertsCurrent();
      refresh({});
      return alertsAreOn();
    },
    async turnOff() {
      await run(turnAlertsOff);
      refresh({});
    },
  };
}
