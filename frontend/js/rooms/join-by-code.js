/** The field that takes a room's code or link. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../browser/i18n.js";
import { navigate } from "../browser/router.js";
import { ApiError, api, postOnce } from "../server/api.js";
import { Button, submitting } from "../ui/button.js";
import { clubLinkIn, codesIn, keyIn, ROOM_CODE_LENGTH } from "../ui/forms/typed.js";
import { useAction } from "../ui/refusals.js";

/** The room's own page offers what is left: to watch, or to ask for one's own seat. */
const SETTLED_IN_THE_ROOM = ["room_full", "game_under_way", "room_locked", "name_taken"];

/**
 * Goes to a room by its code or link, and sits down at once if there is a name.
 * A club's link leads to the club, and a recovery key to its owner's games.
 * @param {{name: string}} props
 */
export function JoinByCode({ name }) {
  const [typed, setTyped] = useState("");
  const { run, alert } = useAction();

  async function join() {
    const club = clubLinkIn(typed);
    if (club) return navigate(`/c/${club}`);
    const key = keyIn(typed);
    if (key) return navigate(`/move#${key}`);
    const [wanted, another] = codesIn(typed);
    if (!wanted) throw new ApiError({ code: "code_blank" });
    if (another) throw new ApiError({ code: "code_twice" });
    // It may be a key with a slip in it, which must stay out of addresses and their logs.
    if (wanted.length !== ROOM_CODE_LENGTH) throw new ApiError({ code: "no_such_room" });
    const { code } = await api("GET", `/api/rooms/${wanted}`);
    if (name.trim()) {
      await postOnce(`/api/rooms/${code}/seats`, { name }).catch((error) => {
        const { problem } = error;
        if (!SETTLED_IN_THE_ROOM.includes(problem.code) || problem.details?.like) throw error;
      });
    }
    navigate(`/r/${code}`);
  }

  return h(
    "form",
    { class: "stack", onSubmit: submitting(() => run(join)) },
    h(
      "div",
      { class: "row bottom" },
      h(
        "label",
        { class: "field grow" },
        t("home.code"),
        h("input", {
          name: "code",
          value: typed,
          dir: "ltr",
          placeholder: "····-····",
          autocomplete: "off",
          autocapitalize: "characters",
          spellcheck: false,
          enterKeyHint: "go",
          onInput: (/** @type {Event & {currentTarget: HTMLInputElement}} */ event) =>
            setTyped(event.currentTarget.value),
        }),
      ),
      h(Button, { action: "join" }, t("home.join")),
    ),
    alert,
  );
}
