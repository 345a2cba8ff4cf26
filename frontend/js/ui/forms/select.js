/** A menu to choose from. */

import { h } from "preact";

/**
 * A menu of `[value, label]` pairs. In one `ofNames`, each label that has a value is a name.
 * @template Value
 * @param {{name?: string, label?: string, value: Value, options: [Value, string][],
 *   onChange: (value: Value) => void, ofNames?: boolean}} props
 */
export const select = ({ name, label, value, options, onChange, ofNames }) =>
  h(
    "select",
    {
      name,
      "aria-label": label,
      value: String(value),
      onChange: (/** @type {Event & {currentTarget: HTMLSelectElement}} */ event) =>
        onChange(options[event.currentTarget.selectedIndex][0]),
    },
    options.map(([each, text]) =>
      h("option", { value: String(each), translate: ofNames && each ? false : undefined }, text),
    ),
  );
