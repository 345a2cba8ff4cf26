/** The field in which an organiser types or pastes names. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { list, t } from "../../browser/i18n.js";
import { ApiError } from "../../server/api.js";
import { Button, submitting } from "../../ui/button.js";
import { useAction } from "../../ui/refusals.js";
import { memberOf } from "./use-club.js";

/** @import {GuestsAdded} from "../../game/wire.js" */

/**
 * Adds guests from a typed or pasted list, which the server takes apart. Names that it left out
 * stay in the field, to be mended. `onSending` is told true, and then whether any did.
 * @param {import("./use-club.js").ClubProps & {kind?: string, onAdded?: (ids: string[]) => void,
 *   onSending?: (isUnfinished: boolean) => void}} props
 */
export function AddNames({ club, send, kind, onAdded, onSending }) {
  const [names, setNames] = useState("");
  const [outcome, setOutcome] = useState(/** @type {GuestsAdded} */ ({ added: [], skipped: [] }));
  const { run, alert } = useAction();

  async function add() {
    if (!names.trim()) throw new ApiError({ code: "names_blank" });
    onSending?.(true);
    /** @type {GuestsAdded} */
    const answer = await send("POST", "/guests", { names });
    const tooLong = answer.skipped.filter(({ code }) => code === "name_too_long");
    setOutcome(answer);
    setNames(tooLong.map(({ name }) => name).join("\n"));
    onAdded?.(answer.added.map(({ id }) => id));
    // Whoever types in the whole club names themselves too, which needs no mending.
    const own = memberOf(club, club.you).name;
    onSending?.(answer.skipped.some(({ name }) => name !== own));
  }

  const { added, skipped } = outcome;
  const reasons = [...new Set(skipped.map(({ code }) => code))].map((reason) => {
    const left = skipped.filter(({ code }) => code === reason).map(({ name }) => name);
    return h("p", { class: "warning" }, t(`club.skipped_${reason}`, { names: list(left) }));
  });
  return h(
    "form",
    { class: "stack", onSubmit: submitting(() => run(add)) },
    h(
      "label",
      { class: "field" },
      t("club.names"),
      h("textarea", {
        name: "names",
        class: "club-names",
        rows: kind ? 6 : 3,
        value: names,
        dir: names ? "auto" : undefined,
        autocapitalize: "words",
        spellcheck: false,
        onInput: (/** @type {Event & {currentTarget: HTMLTextAreaElement}} */ event) =>
          setNames(event.currentTarget.value),
      }),
    ),
    alert,
    h(
      "div",
      { class: "club-added", role: "status" },
      added.length > 0 && h("p", null, t("club.added", { count: added.length })),
      reasons,
    ),
    h(Button, { kind, action: "add-names" }, t("club.add")),
  );
}
