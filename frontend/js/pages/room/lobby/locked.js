/** The access of a locked room. The connection keeps knocking, and gets in once it is unlocked. */

import { h } from "preact";
import { isolate, t } from "../../../browser/i18n.js";
import { PlayedBefore } from "../../../players/played-before.js";
import { ApiError } from "../../../server/api.js";
import { Button, submitting } from "../../../ui/button.js";
import { LanguageSwitch, NameField, useName } from "../../../ui/forms/fields.js";
import { Page, Panel } from "../../../ui/page.js";
import { useAction } from "../../../ui/refusals.js";
import { useClaimEnding } from "../notices/claim-ending.js";

/**
 * @param {import("../use-room.js").Access & {problem: import("../../../server/api.js").Problem}} props
 */
export function Locked({ info, me, enter, problem }) {
  const ended = useClaimEnding(info.code, problem.details?.claim_ended);
  const [name, setName] = useName(me);
  const { run, alert } = useAction();
  const ask = () =>
    enter("claims", { name }).catch((error) => {
      throw error.problem?.code === "no_such_seat" ? new ApiError({ code: "no_such_name" }) : error;
    });
  return h(
    Page,
    {
      title: info.name ? isolate(info.name) : t("common.game"),
      class: "narrow locked",
    },
    Boolean(ended) && h("p", { class: "panel", role: "alert" }, t(`seats.ended_${ended}`)),
    h(Panel, { title: t("room.locked") }, h("p", null, t("seats.locked_help"))),
    h(
      "form",
      { class: "panel", onSubmit: submitting(() => run(ask)) },
      h("p", null, t("seats.locked_own")),
      h(NameField, { value: name, onInput: setName }),
      alert,
      h(Button, { kind: "primary", action: "claim" }, t("seats.ask_own")),
      h(PlayedBefore, null),
    ),
    h(LanguageSwitch, null),
  );
}
