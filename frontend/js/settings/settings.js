/** The dialog of a player's own settings. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { AlertSwitch } from "../alerts/switch.js";
import { t } from "../browser/i18n.js";
import { prefs, setPref } from "../browser/prefs.js";
import { Dialog } from "../ui/dialog.js";
import { Switch } from "../ui/forms/controls.js";
import { LanguageSwitch } from "../ui/forms/fields.js";
import { select } from "../ui/forms/select.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

function Settings() {
  const [, refresh] = useState({});
  /** @type {typeof setPref} */
  const change = (key, value) => {
    setPref(key, value);
    refresh({});
  };
  return h(
    "div",
    null,
    h(Switch, {
      name: "large",
      label: t("settings.large"),
      help: t("settings.large_help"),
      on: prefs.cards === "large",
      onChange: (on) => change("cards", on ? "large" : "normal"),
    }),
    h(AlertSwitch, null),
    h(Switch, {
      name: "sound",
      label: t("settings.sound"),
      on: !prefs.muted,
      onChange: (on) => change("muted", !on),
    }),
    h(Switch, {
      name: "suits",
      label: t("settings.two_colours"),
      help: t("settings.two_colours_help"),
      on: prefs.suits === "two",
      onChange: (on) => change("suits", on ? "two" : "four"),
    }),
    h(
      "label",
      { class: "setting" },
      h("span", { class: "grow" }, t("settings.theme")),
      select({
        name: "theme",
        value: prefs.theme,
        options: THEMES.map((theme) => [theme, t(`settings.theme_${theme}`)]),
        onChange: (theme) => change("theme", theme),
      }),
    ),
    h(
      "div",
      { class: "setting" },
      h("span", { class: "grow" }, t("common.language")),
      h(LanguageSwitch, null),
    ),
  );
}

/** @param {{hasName: boolean, onClose: () => void}} props */
export const SettingsDialog = ({ hasName, onClose }) =>
  h(
    Dialog,
    { title: t("common.settings"), onClose },
    h(Settings, null),
    hasName && h("a", { class: "button", href: "/me" }, t("menu.account")),
  );
