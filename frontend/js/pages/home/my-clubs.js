/** The player's clubs, on the home page. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { CURRENT, useFetched } from "../../ui/fetched.js";
import { Icon } from "../../ui/icon.js";

/** @param {import("../../game/wire.js").MyClub} club */
const clubLink = ({ code, title, members, table }) =>
  h(
    "a",
    { class: table ? "game-link due" : "game-link", href: `/c/${code}` },
    h("strong", null, h("bdi", null, title)),
    h(
      "span",
      { class: "about" },
      table ? t("in_club.your_table", { number: table }) : t("in_club.members", { count: members }),
    ),
    h(Icon, { path: "M9 5l7 7-7 7", mirror: true }),
  );

export function MyClubs() {
  /** @type {import("../../game/wire.js").MyClub[]} */
  const clubs = useFetched("/api/me/clubs", CURRENT).data?.clubs ?? [];
  return (
    clubs.length > 0 &&
    h(
      "section",
      { class: "short-list my-clubs" },
      h("h2", null, t("in_club.yours")),
      h(
        "ul",
        { class: "game-list" },
        clubs.map((club) => h("li", { key: club.id }, clubLink(club))),
      ),
    )
  );
}
