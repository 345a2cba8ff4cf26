/** The player's own page: their name, their devices, their recovery key, and erasing themselves. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { isolate, list, t } from "../../browser/i18n.js";
import { forgetPlayer } from "../../offline/player.js";
import { api } from "../../server/api.js";
import { Button, submitting } from "../../ui/button.js";
import { Confirm } from "../../ui/confirm.js";
import { useFetched } from "../../ui/fetched.js";
import { NameField } from "../../ui/forms/fields.js";
import { MenuRow } from "../../ui/menu-row.js";
import { Page } from "../../ui/page.js";
import { useAction } from "../../ui/refusals.js";
import { Companions } from "./companions.js";
import { Devices } from "./devices.js";
import { Stranger } from "./stranger.js";
import "../history/history.css";

/** @import {Me, Renamed, RoomInfo} from "../../game/wire.js" */

export function Account() {
  const { data, waiting } = useFetched("/api/me");
  /** @type {Me | undefined} */
  const me = data;
  return h(
    Page,
    { title: t("account.title"), class: "narrow" },
    waiting,
    me &&
      (me.ids.length
        ? [h(Rename, { name: me.name ?? "" }), h(Devices, null, h(Rows, me), h(Companions, null))]
        : h(Stranger, null)),
  );
}

/**
 * A room's name, or its code if it has none or cannot be asked.
 * @param {string} code
 */
async function roomLabel(code) {
  /** @type {RoomInfo | null} */
  const room = await api("GET", `/api/rooms/${code}`).catch(() => null);
  return isolate(room?.name ?? `\u2066${code.slice(0, 4)}-${code.slice(4)}\u2069`);
}

/** @param {{name: string}} props */
function Rename({ name }) {
  const [typed, setTyped] = useState(name);
  const [outcome, setOutcome] = useState("");
  const { run, alert } = useAction();

  /** @param {string} text */
  function onInput(text) {
    setTyped(text);
    setOutcome("");
  }

  async function save() {
    /** @type {Renamed} */
    const {
      name,
      unchanged_in: codes,
      unchanged_pads: pads,
    } = await api("PATCH", "/api/me", { name: typed });
    const rooms = await Promise.all(codes.map(roomLabel));
    setTyped(name);
    const inRooms = rooms.length
      ? t("account.renamed_except", { name, count: rooms.length, rooms: list(rooms) })
      : t("account.renamed", { name });
    setOutcome(pads.length ? `${inRooms} ${t("account.except_pads")}` : inRooms);
  }

  return h(
    "form",
    { class: "panel", onSubmit: submitting(() => run(save)) },
    h(NameField, { value: typed, onInput }),
    alert,
    h(Button, { action: "rename" }, t("account.rename")),
    h(
      "small",
      { class: outcome ? "" : "soft", role: "status" },
      outcome || t("account.rename_help"),
    ),
  );
}

/** @param {Me} me */
function Rows({ has_recovery_key }) {
  const [erasing, setErasing] = useState(false);
  return h(
    "div",
    { class: "panel" },
    h(
      "div",
      { class: "menu-rows" },
      h(MenuRow, {
        icon: "key",
        href: "/key",
        label: t("account.key"),
        about: t(has_recovery_key ? "account.key_some" : "account.key_none"),
      }),
      h(MenuRow, { icon: "arrive", href: "/move", label: t("account.move_title") }),
      h(MenuRow, {
        icon: "erase",
        action: "erase",
        label: t("account.erase"),
        onClick: () => setErasing(true),
      }),
    ),
    erasing && h(ConfirmErasing, { onClose: () => setErasing(false) }),
  );
}

/** @param {{onClose: () => void}} props */
function ConfirmErasing({ onClose }) {
  return h(
    Confirm,
    {
      title: t("account.erase_ask"),
      text: t("account.erase_warning"),
      yes: t("account.erase"),
      no: t("account.keep"),
      async act() {
        await api("DELETE", "/api/me");
        await forgetPlayer();
      },
      onDone: () => location.replace("/me?erased"),
      onClose,
    },
    h("p", null, t("account.erase_help"), " ", t("account.erase_pads")),
    h("small", { class: "soft" }, t("account.erase_limits")),
    h("a", { class: "button", href: "/games" }, t("account.save_first")),
  );
}
