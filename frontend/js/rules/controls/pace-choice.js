/** The control for playing together now or over days. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { Setting } from "../../ui/forms/setting.js";

/** @typedef {import("../../game/wire.js").Rules["pace"]} Pace */

/** @param {{pace: Pace, onChoose: (pace: Pace) => void}} props */
export const PaceChoice = ({ pace, onChoose }) =>
  h(Setting, {
    name: "pace",
    label: t("days.pace"),
    help: pace === "days" && t("days.about"),
    value: pace,
    values: ["live", "days"],
    inWords: (each) => t(`days.pace_${each}`),
    onChange: onChoose,
  });
