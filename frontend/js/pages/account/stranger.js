/** Stands for a player's own pages in a browser that has no player. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { PlayedBefore } from "../../players/played-before.js";

export function Stranger() {
  const erased = location.search === "?erased";
  return h(
    "div",
    { class: "panel empty" },
    h("p", { role: "status" }, t(erased ? "account.erased" : "account.stranger")),
    h("a", { class: "button primary", href: "/" }, t("common.home")),
    !erased && h(PlayedBefore, null),
  );
}
