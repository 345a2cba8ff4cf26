/** A club's seasons, and ending the present one. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { date, list, t } from "../../../browser/i18n.js";
import { Confirm } from "../../../ui/confirm.js";
import { Dialog } from "../../../ui/dialog.js";
import { MenuRow } from "../../../ui/menu-row.js";
import { playerName } from "../../../ui/player-name.js";
import { button } from "../parts.js";
import { useResults } from "../use-club.js";

/** @import {Season} from "../../../game/wire.js" */

/** @param {Season} season */
function outcome({ ended_at, games, winners }) {
  if (ended_at === null) return t("club.season_on", { count: games });
  const names = list(winners.map(playerName));
  const when = date(ended_at);
  return winners.length ? t("club.season_won", { names, date: when }) : when;
}

/** @param {import("../use-club.js").DialogProps} props */
export function SeasonsDialog({ club, isOrganiser, send, onClose }) {
  const { data, waiting } = useResults(club, "/seasons");
  const [ending, setEnding] = useState(0);
  /** @type {Season[]} */
  const seasons = data?.seasons ?? [];
  return h(
    Dialog,
    { title: t("club.seasons"), onClose },
    waiting,
    h(
      "div",
      { class: "menu-rows" },
      seasons.map((season) =>
        h(MenuRow, {
          icon: season.ended_at === null ? "games" : "host",
          label: t("club.season", { number: season.number }),
          about: outcome(season),
          href: `/c/${club.code}/seasons/${season.number}`,
        }),
      ),
    ),
    isOrganiser &&
      seasons[0]?.games > 0 &&
      button("end-season", t("club.end_season"), () => setEnding(club.season)),
    ending > 0 &&
      h(Confirm, {
        title: t("club.end_season"),
        text: t("club.end_season_warning"),
        yes: t("club.end_season"),
        no: t("club.cancel"),
        kind: "primary",
        act: () => send("POST", "/seasons", { ending }),
        onClose: () => setEnding(0),
      }),
  );
}
