/** What a newcomer is asked: their language and their name. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, language, t } from "../../browser/i18n.js";
import { load, save } from "../../browser/storage.js";
import { api } from "../../server/api.js";
import { Icon } from "../icon.js";
import { isStandIn } from "../player-name.js";

const GLOBE = "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** Names each language in its own words, for those who cannot read the present one. */
export const LanguageSwitch = () =>
  h(
    "label",
    { class: "language row" },
    h(Icon, { path: GLOBE }),
    h(
      "select",
      {
        name: "language",
        "aria-label": t("common.language"),
        value: language(),
        onChange(/** @type {Event & {currentTarget: HTMLSelectElement}} */ event) {
          save("language", event.currentTarget.value);
          location.reload();
        },
      },
      Object.entries(LANGUAGES).map(([code, { name }]) =>
        h("option", { value: code, lang: code }, name),
      ),
    ),
  );

/** @param {{value: string, onInput: (name: string) => void}} props */
export const NameField = ({ value, onInput }) =>
  h(
    "label",
    { class: "field" },
    t("common.your_name"),
    h("input", {
      name: "name",
      value,
      dir: value ? "auto" : undefined,
      autocomplete: "nickname",
      autocapitalize: "words",
      spellcheck: false,
      enterKeyHint: "go",
      onInput: (/** @type {Event & {currentTarget: HTMLInputElement}} */ event) =>
        onInput(event.currentTarget.value),
    }),
  );

/**
 * The name to offer. The stand-in that "Play now" uses is not worth keeping.
 * @param {import("../../game/wire.js").Me | null} me
 */
export const knownName = (me) => (me?.name && !isStandIn(me.name) ? me.name : "");

/**
 * The name for a new seat. One that was typed is kept, from page to page, until the server has it.
 * The third value gives the name to send, for a form that can be sent before `me` has arrived.
 * @param {import("../../game/wire.js").Me | null} me
 * @returns {[string, (name: string) => void, () => Promise<string>]}
 */
export function useName(me) {
  const [typed, setTyped] = useState(() => load("name", /** @type {string | null} */ (null)));
  return [
    typed ?? knownName(me),
    (name) => {
      setTyped(name);
      save("name", name.trim() ? name : null);
    },
    async () => {
      if (typed !== null || me) return typed ?? knownName(me);
      const known = knownName(await api("GET", "/api/me"));
      setTyped((now) => now ?? known);
      return known;
    },
  ];
}
