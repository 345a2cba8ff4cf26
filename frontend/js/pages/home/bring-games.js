/** The offer to bring one's games into the installed app. */

import { h } from "preact";
import { isInstalled } from "../../browser/abilities.js";
import { t } from "../../browser/i18n.js";

/** On an iPhone the installed app has its own cookies, so even an old hand arrives as a stranger. */
export const BringGames = () =>
  isInstalled() &&
  h(
    "div",
    { class: "panel" },
    h("p", null, t("installed.played_before")),
    h("a", { class: "button primary", href: "/move" }, t("installed.bring_games")),
  );
