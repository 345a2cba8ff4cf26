/** Someone else's name, which the browser must not fill in with its owner's. */

import { h } from "preact";

/** @param {{label: string, value: string, onInput: (name: string) => void}} props */
export const CompanionNameField = ({ label, value, onInput }) =>
  h(
    "label",
    { class: "field" },
    label,
    h("input", {
      name: "companion",
      value,
      dir: value ? "auto" : undefined,
      autocomplete: "off",
      autocapitalize: "words",
      spellcheck: false,
      onInput: (/** @type {Event & {currentTarget: HTMLInputElement}} */ event) =>
        onInput(event.currentTarget.value),
    }),
  );
