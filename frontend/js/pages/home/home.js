/** The home page. */

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../browser/i18n.js";
import { useKept } from "../../offline/use-kept.js";
import { createRoom } from "../../rooms/create-room.js";
import { JoinByCode } from "../../rooms/join-by-code.js";
import { useMyRooms } from "../../scores/my-rooms.js";
import { OpenSeats, RecentGames } from "../../scores/recent.js";
import { hasSignal } from "../../server/api.js";
import { Button, submitting } from "../../ui/button.js";
import { useFetched } from "../../ui/fetched.js";
import { LanguageSwitch, NameField, useName } from "../../ui/forms/fields.js";
import { Hero, Panel } from "../../ui/page.js";
import { useAction } from "../../ui/refusals.js";
import { BringGames } from "./bring-games.js";
import { MyClubs } from "./my-clubs.js";
import { NoSignal, RefusedPads } from "./no-signal.js";
import { HomeMenu, Places } from "./places.js";
import { PlayNow } from "./play-now.js";
import { SeatRequests } from "./seat-requests.js";
import "./home.css";

export function Home() {
  const [isCutOff, setCutOff] = useState(!hasSignal());
  return isCutOff
    ? h(NoSignal, { onBack: () => setCutOff(false) })
    : h(WithSignal, { onCutOff: () => setCutOff(true) });
}

/** @param {{onCutOff: () => void}} props */
function WithSignal({ onCutOff }) {
  const { data, problem } = useFetched("/api/me");
  /** Without an answer the name field just starts empty. @type {import("../../game/wire.js").Me | null} */
  const me = data ?? null;
  const [name, setName, nameToSend] = useName(me);
  const mine = useMyRooms();
  // A pad that has just been sent belongs in the lists.
  const version = mine.version + useKept();
  const { run, alert } = useAction();
  const create = async () => createRoom(await nameToSend());

  useEffect(() => {
    document.title = t("common.game");
  }, []);
  useEffect(() => {
    if (problem?.code === "offline") onCutOff();
  }, [problem]);

  return h(
    "main",
    { class: "page home" },
    h(
      "div",
      { class: "row spread" },
      h(LanguageSwitch, null),
      h(HomeMenu, { hasName: Boolean(me?.name) }),
    ),
    me?.ids.length === 0 && h(BringGames, null),
    h(RefusedPads, null),
    h(SeatRequests, mine),
    h(MyClubs, null),
    h(OpenSeats, { ...mine, version }),
    h(Hero, { title: t("common.game") }, h(PlayNow, { name, run })),
    h(
      Panel,
      { title: t("home.friends"), class: "friends" },
      h(
        "form",
        { class: "stack", onSubmit: submitting(() => run(create)) },
        h(NameField, { value: name, onInput: setName }),
        alert,
        h(Button, { kind: "primary", action: "create" }, t("home.create")),
      ),
      h(JoinByCode, { name }),
    ),
    h(Places, null),
    h(RecentGames, { version }),
  );
}
