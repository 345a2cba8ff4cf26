/** What a club's link shows to someone who is not a member. */

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../browser/i18n.js";
import { PlayedBefore } from "../../players/played-before.js";
import { ApiError, api } from "../../server/api.js";
import { Button, submitting } from "../../ui/button.js";
import { useFetched } from "../../ui/fetched.js";
import { LanguageSwitch, NameField, useName } from "../../ui/forms/fields.js";
import { BackLink, Hero, useHeading } from "../../ui/page.js";
import { useAction } from "../../ui/refusals.js";
import { button } from "./parts.js";

/** @param {import("./use-club.js").Requests & {door: import("../../game/wire.js").ClubDoor}} props */
export function Door({ door, send, sendOnce }) {
  const [name, setName, nameToSend] = useName(useFetched("/api/me").data ?? null);
  const [listed, setListed] = useState(/** @type {string | null} */ (null));
  const [hasAsked, setAsked] = useState(false);
  const { run, alert } = useAction();
  const title = t("room.invited_to", { name: door.title });
  const heading = useHeading(title);
  useEffect(() => void (door.claim && setAsked(true)), [door.claim]);

  /** @param {"/members" | "/claims"} way */
  async function enter(way) {
    setAsked(false);
    await sendOnce(way, { name: await nameToSend() });
    const me = await api("GET", "/api/me");
    if (me.ids.length === 0) throw new ApiError({ code: "cookies_blocked" });
  }
  const join = () =>
    enter("/members").catch(async (error) => {
      if (error.problem?.code !== "name_taken" || error.problem.details?.reason) throw error;
      setListed(await nameToSend());
    });
  const claim = () => run(() => enter("/claims"));
  const withdraw = () => run(() => send("DELETE", "/claims").then(() => setAsked(false)));

  const form = [
    hasAsked && h("p", { class: "warning", role: "alert" }, t("club.denied")),
    h("p", null, t("club.door")),
    h(NameField, { value: name, onInput: setName }),
    alert,
    listed === name
      ? [
          h("p", { role: "alert" }, t("club.listed", { name })),
          button("claim", t("club.that_is_me"), claim, "primary"),
        ]
      : [
          h(Button, { kind: "primary", action: "join-club" }, t("in_club.join")),
          button("claim", t("club.on_the_list"), claim, "quiet"),
        ],
  ];
  return h(
    "main",
    { class: "page narrow" },
    h("div", { class: "row spread" }, h(BackLink, null), h(LanguageSwitch, null)),
    h(Hero, { title, heading }),
    door.claim
      ? h(
          "div",
          { class: "panel" },
          h("p", { role: "status" }, t("club.asked")),
          alert,
          button("withdraw", t("club.cancel"), withdraw),
        )
      : h("form", { class: "panel", onSubmit: submitting(() => run(join)) }, form),
    h(PlayedBefore, null),
  );
}
