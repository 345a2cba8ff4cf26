import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n.js";
import { Button } from "../ui/button.js";

/**
 * The ways into a room: its QR code, its code and its link.
 * @param {{info: import("../wire.js").RoomInfo}} props
 */
export function Share({ info: { code, url } }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome(t("room.copied"));
    } catch {
      // Plain HTTP has no clipboard API. If the old way fails too, the link is left selected.
      field.current?.select();
      field.current?.setSelectionRange(0, url.length);
      setOutcome(t(document.execCommand("copy") ? "room.copied" : "room.copy_by_hand"));
    }
  }

  const share = () =>
    navigator
      .share({ text: t("room.share_text"), url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));

  return h(
    "div",
    { class: "share" },
    h("img", { src: `/api/rooms/${code}/qr.svg`, alt: t("room.qr"), width: 128, height: 128 }),
    h(
      "p",
      { class: "code" },
      h("small", { class: "soft" }, t("room.code")),
      h("bdi", { dir: "ltr", translate: false }, `${code.slice(0, 4)}-${code.slice(4)}`),
      h("small", { class: "soft", role: "status" }, outcome || t("room.scan")),
    ),
    h(
      "div",
      { class: "row" },
      h("input", {
        ref: field,
        class: "grow",
        name: "link",
        readOnly: true,
        dir: "ltr",
        value: url,
        "aria-label": t("room.link"),
      }),
      h(Button, { onClick: copy }, t("room.copy")),
      "share" in navigator && h(Button, { onClick: share }, t("room.share")),
    ),
    /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname) &&
      h("small", { class: "soft local" }, t("room.local_only", { option: "--lan" })),
  );
}
