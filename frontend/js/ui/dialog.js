/** The frame of every dialog. */

import { h } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../browser/back.js";
import { t } from "../browser/i18n.js";
import { CROSS, IconButton } from "./icon.js";
import "./dialog.css";

/** @import {ComponentChildren} from "preact" */

/**
 * A modal dialog. A `firm` one ignores taps beside it, and `footer` stays in view while the rest
 * scrolls. `tools` stand beside the title.
 * @param {{title: string, onClose: () => void, firm?: boolean, tools?: ComponentChildren,
 *   footer?: ComponentChildren, children?: ComponentChildren}} props
 */
export function Dialog({ title, onClose, firm, tools, footer, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The heading takes the focus, so that a key still held from the table presses nothing.
    element?.querySelector("h2")?.focus();
    const forget = closeOnBack(() => element?.close());
    return () => {
      forget();
      element?.close();
    };
  }, []);
  return h(
    "dialog",
    {
      ref: dialog,
      "aria-labelledby": id,
      onClose: (/** @type {Event} */ event) => event.target === dialog.current && onClose(),
      // The second half of the double tap that opened it lands here too.
      onClick: (/** @type {MouseEvent} */ event) =>
        !firm && event.target === dialog.current && event.detail < 2 && onClose(),
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id, tabIndex: -1 }, title),
      tools,
      h(IconButton, { path: CROSS, label: t("common.close"), onClick: onClose }),
    ),
    h("div", { class: "dialog-body", tabIndex: 0 }, children),
    footer && h("div", { class: "dialog-foot" }, footer),
  );
}
