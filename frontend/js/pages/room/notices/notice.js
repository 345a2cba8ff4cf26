/** A notice's frame, and its buttons for closing. */

import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../browser/i18n.js";
import { CROSS, IconButton } from "../../../ui/icon.js";
import "./notice.css";

/** @import {ComponentChildren} from "preact" */

/** @type {(kind: string, text: ComponentChildren, ...buttons: ComponentChildren[]) => ComponentChildren} */
export const notice = (kind, text, ...buttons) =>
  h(
    "div",
    { class: "notice", "data-notice": kind, key: kind },
    h("p", { class: "grow", role: "alert" }, text),
    ...buttons,
  );

/** @param {() => void} onClick */
export const closeButton = (onClick) =>
  h(IconButton, { path: CROSS, label: t("common.close"), onClick });

const NEWS_SECONDS = 10;

/**
 * The close button of a notice that is only news. It presses itself once the news has been in
 * sight for long enough to be read.
 * @param {{onClose: () => void}} props
 */
function Fading({ onClose }) {
  const [seen, setSeen] = useState(0);
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const timer = setInterval(() => {
      const isCovered = document.querySelector("dialog") && !holder.current?.closest("dialog");
      if (!document.hidden && !isCovered) setSeen((seconds) => seconds + 1);
    }, 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => void (seen >= NEWS_SECONDS && onClose()), [seen]);
  const isLast = seen >= NEWS_SECONDS - 1;
  return h("span", { ref: holder, class: isLast ? "fading" : undefined }, closeButton(onClose));
}

/** @param {() => void} onClose */
export const fadingButton = (onClose) => h(Fading, { onClose });
