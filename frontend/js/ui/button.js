/** Buttons, and submitting a form. */

import { h } from "preact";

/**
 * `action` is the button's page hook. With no `onClick` it submits its form.
 * @param {{kind?: string, action?: string, disabled?: boolean, "aria-disabled"?: boolean, onClick?: () => unknown,
 *   "aria-label"?: string, "aria-pressed"?: boolean, children?: import("preact").ComponentChildren}} props
 */
export const Button = ({ kind = "", action, ...rest }) =>
  h("button", {
    type: rest.onClick ? "button" : "submit",
    class: `button ${kind}`,
    "data-action": action,
    ...rest,
  });

/** @param {() => unknown} handle */
export const submitting = (handle) => (/** @type {Event} */ event) => {
  event.preventDefault();
  handle();
};
