/** The control for a game's length. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { LENGTHS } from "../../game/server-rules.js";
import { duration, LENGTH_NAMES } from "../lengths.js";
import "./length-choice.css";

/** @import {Lengths} from "../../game/wire.js" */
/** @import {Length} from "../lengths.js" */

/** @param {{length?: Length, estimates?: Lengths | null, onChoose: (length: Length) => void}} props */
export const LengthChoice = ({ length, estimates, onChoose }) =>
  h(
    "div",
    { class: "length-choice", role: "radiogroup", "aria-label": t("length.length") },
    LENGTH_NAMES.map((name) =>
      h(
        "label",
        null,
        h("input", {
          type: "radio",
          name: "length",
          value: name,
          checked: name === length,
          onChange: () => onChoose(name),
        }),
        h("b", null, extent(name)),
        estimates && h("small", { class: "estimate" }, duration(estimates[name])),
      ),
    ),
  );

/** "1 round", or "Full game". @param {Length} length */
function extent(length) {
  const { rounds } = LENGTHS[length];
  return rounds ? t("length.rounds", { count: rounds }) : t("length.full");
}
