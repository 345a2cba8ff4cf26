/** Copying and sharing any link. */

import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { language, t } from "../browser/i18n.js";
import { Button } from "./button.js";

/**
 * A link with buttons to copy it and, where the browser can, to share it along with `text`.
 * `withText` copies the text too. A `brief` one has one button, and a tap on its link copies that.
 * @param {{url: string, text?: string, withText?: boolean, brief?: boolean}} props
 */
export function ShareLink({ url, text, withText, brief }) {
  const before = withText ? `${text} ` : "";
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  // Lets a chat app show the link's preview in the sender's language.
  const sent = new URL(url);
  if (language() !== "en") sent.searchParams.set("lang", language());

  async function copy() {
    try {
      await navigator.clipboard.writeText(before + sent.href);
      setOutcome(t("common.copied"));
    } catch {
      // Plain HTTP has no clipboard API. If the old way fails too, the link is left selected.
      field.current?.select();
      field.current?.setSelectionRange(0, before.length + url.length);
      setOutcome(t(document.execCommand("copy") ? "common.copied" : "common.copy_by_hand"));
    }
  }

  const share = () =>
    navigator
      .share({ text, url: sent.href })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));

  const canShare = "share" in navigator;
  return h(
    "div",
    { class: "share-link" },
    h(
      "div",
      { class: "row" },
      h("input", {
        ref: field,
        class: "grow",
        name: "link",
        readOnly: true,
        dir: "ltr",
        value: before + url,
        "aria-label": t("common.link"),
        onClick: brief ? copy : undefined,
      }),
      !(brief && canShare) && h(Button, { onClick: copy }, t("common.copy")),
      canShare && h(Button, { onClick: share }, t("common.share")),
    ),
    h("small", { class: "soft", role: "status" }, outcome),
  );
}
