/** A row with a label and a menu, and under it any `help` on the present value. */

import { h } from "preact";
import { select } from "./select.js";
import "./controls.css";

/**
 * @param {{name: string, label: string, help?: string | false, value: unknown,
 *   values: readonly unknown[], inWords: (value: any) => string,
 *   onChange: (value: any) => void}} props
 */
export const Setting = ({ label, help, values, inWords, ...menu }) =>
  h(
    "div",
    null,
    h(
      "label",
      { class: "setting wide" },
      h("span", { class: "grow" }, label),
      select({ ...menu, options: values.map((each) => [each, inWords(each)]) }),
    ),
    help && h("small", { class: "soft meaning" }, help),
  );
