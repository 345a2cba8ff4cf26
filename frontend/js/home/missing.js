import { h } from "preact";
import { loadStyles } from "../assets.js";
import { loadTexts, t } from "../i18n.js";
import { Page } from "../ui/page.js";
import { JoinByCode } from "./join.js";

await Promise.all([loadTexts("home"), loadStyles("shell")]);

/**
 * An address that leads nowhere, and the ways on from it.
 * @param {{room?: boolean}} props
 */
export default function Missing({ room }) {
  return h(
    Page,
    { title: t(room ? "home.no_room" : "home.no_page"), class: "narrow" },
    h("p", null, t(room ? "home.no_room_help" : "home.no_page_help")),
    h("section", { class: "panel" }, h(JoinByCode, { name: "" })),
    h("a", { class: "button primary", href: "/" }, t("common.home")),
  );
}
