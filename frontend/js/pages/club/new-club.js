/** The page that makes a club. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../browser/i18n.js";
import { navigate } from "../../browser/router.js";
import { LENGTHS } from "../../game/server-rules.js";
import { postOnce } from "../../server/api.js";
import { Button, submitting } from "../../ui/button.js";
import { useFetched } from "../../ui/fetched.js";
import { NameField, useName } from "../../ui/forms/fields.js";
import { Page } from "../../ui/page.js";
import { useAction } from "../../ui/refusals.js";
import { requireTitle, TextField } from "./parts.js";

export function NewClub() {
  const [name, setName, nameToSend] = useName(useFetched("/api/me").data ?? null);
  const [title, setTitle] = useState("");
  const { run, alert } = useAction();

  async function create() {
    const club = { title: requireTitle(title), name: await nameToSend(), rules: LENGTHS.evening };
    const { code } = await postOnce("/api/clubs", club, JSON.stringify(club));
    navigate(`/c/${code}`, { replace: true });
  }

  return h(
    Page,
    { title: t("club.new"), class: "narrow" },
    h("p", null, t("club.about")),
    h(
      "form",
      { class: "panel", onSubmit: submitting(() => run(create)) },
      h(TextField, {
        name: "title",
        label: t("club.title"),
        placeholder: t("club.title_example"),
        value: title,
        onInput: setTitle,
      }),
      h(NameField, { value: name, onInput: setName }),
      alert,
      h(Button, { kind: "primary", action: "create-club" }, t("club.create")),
    ),
    h("p", { class: "soft" }, t("club.have_one")),
  );
}
