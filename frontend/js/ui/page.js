/** The frame of a page: its heading, its way back and its panels. */

import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../browser/i18n.js";
import { currentRoom, roomAt } from "../browser/router.js";
import fan from "./fan.svg";
import { Icon } from "./icon.js";

/** @import {ComponentChildren} from "preact" */

/**
 * Leads up to `href`, or back to the room if the page was opened from one.
 * @param {{href?: string}} props
 */
export function BackLink({ href = "/" }) {
  const room = !roomAt(location.pathname) && currentRoom();
  const label = t(room ? "common.back_to_room" : "common.back");
  return h(
    "a",
    {
      class: "button quiet square",
      href: room ? `/r/${room}` : href,
      rel: room || href === "/" ? undefined : "prev",
      "aria-label": label,
    },
    h(Icon, { path: "M15 5l-7 7 7 7", mirror: true }),
  );
}

/**
 * Names the tab, and gives the props for the page's `h1`.
 * @param {string} title
 */
export function useHeading(title) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => {
    document.title = t("common.tab_title", { title });
    // Tells a screen reader that the page has changed.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return { ref: heading, tabIndex: -1 };
}

/**
 * A scrolling page with a heading.
 * @param {{title: string, back?: string, class?: string, tools?: ComponentChildren,
 *   children?: ComponentChildren}} props
 */
export function Page({ title, back, class: kind = "", tools, children }) {
  const heading = useHeading(title);
  return h(
    "main",
    { class: `page ${kind}` },
    h("div", { class: "page-head" }, h(BackLink, { href: back }), h("h1", heading, title), tools),
    children,
  );
}

/**
 * The patch of felt at the top of the home page and of an invitation.
 * @param {{title: string, heading?: object, children?: ComponentChildren}} props
 */
export const Hero = ({ title, heading = {}, children }) =>
  h(
    "div",
    { class: "hero stack" },
    h("img", { src: fan, alt: "", width: 220, height: 100 }),
    h("h1", heading, title),
    h("p", null, t("common.tagline")),
    children,
  );

/**
 * A titled part of a page.
 * @param {{title: string, class?: string, children?: ComponentChildren}} props
 */
export const Panel = ({ title, class: kind = "", children }) =>
  h("section", { class: `panel ${kind}` }, h("h2", null, title), children);
