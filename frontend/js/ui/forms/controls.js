/** A row with a label and a switch. */

import { h } from "preact";
import "./controls.css";

/**
 * @param {{name: string, label: string, help?: string, on: boolean,
 *   onChange: (on: boolean) => void}} props
 */
export const Switch = ({ name, label, help, on, onChange }) =>
  h(
    "label",
    { class: "setting" },
    h("span", { class: "grow" }, label, help && h("small", { class: "soft" }, help)),
    h("input", {
      type: "checkbox",
      role: "switch",
      name,
      checked: on,
      onChange: () => onChange(!on),
    }),
  );
