/** An address that leads nowhere, and the ways on from it. */

import { h } from "preact";
import { t } from "../browser/i18n.js";
import { Page } from "../ui/page.js";
import { JoinByCode } from "./join-by-code.js";

/** @param {{room?: boolean}} props */
export function NotFound({ room }) {
  return h(
    Page,
    { title: t(room ? "home.no_room" : "home.no_page"), class: "narrow" },
    h("p", null, t(room ? "home.no_room_help" : "home.no_page_help")),
    h("section", { class: "panel" }, h(JoinByCode, { name: "" })),
    h("a", { class: "button primary", href: "/" }, t("common.home")),
  );
}
