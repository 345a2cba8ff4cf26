/** The devices that play as this person, adding one, and shutting one out. */

import { h } from "preact";
import { useState } from "preact/hooks";
import { date, t } from "../../browser/i18n.js";
import { startAfresh } from "../../offline/outbox.js";
import { TransferCode, useTransfer } from "../../players/transfer.js";
import { api } from "../../server/api.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/confirm.js";
import { CURRENT, useFetched } from "../../ui/fetched.js";
import { Panel } from "../../ui/page.js";
import { ShareLink } from "../../ui/share-link.js";

/** @import {ComponentChildren} from "preact" */
/** @import {OwnDevice, OwnDevices} from "../../game/wire.js" */

/** @param {OwnDevice} device */
const labelOf = ({ browser, system }) =>
  browser && system
    ? t("account.browser_on", { browser, system })
    : (browser ?? system ?? t("account.unknown_device"));

/**
 * `children` stand below the list and come with it, so that no button moves under a finger.
 * @param {{children?: ComponentChildren}} props
 */
export function Devices({ children }) {
  const [version, setVersion] = useState(0);
  const [chosen, choose] = useState(/** @type {OwnDevice | null} */ (null));
  const { data, waiting } = useFetched("/api/me/devices", { ...CURRENT, version });
  /** @type {OwnDevices | undefined} */
  const own = data;

  /** @param {OwnDevice} device */
  function row(device) {
    const name = labelOf(device);
    const use = device.this
      ? t("account.this_device")
      : t("account.last_used", { date: date(device.seen_at) });
    return h(
      "div",
      { class: "row", key: device.id, "data-device": device.this ? "this" : "other" },
      h("p", { class: "grow" }, h("b", null, name), h("br", null), h("small", null, use)),
      h(
        Button,
        {
          action: "remove-device",
          "aria-label": t("account.remove_named", { name, use }),
          onClick: () => choose(device),
        },
        t("account.remove"),
      ),
    );
  }

  function onClose() {
    choose(null);
    setVersion(version + 1);
  }

  if (!own) return waiting;
  return [
    h(
      Panel,
      { title: t("account.devices") },
      own.devices.map(row),
      own.devices.length > 1 && h("small", { class: "soft" }, t("account.lost_one")),
      h(AddDevice, null),
      chosen && h(ConfirmRemoval, { device: chosen, own, onClose }),
    ),
    children,
  ];
}

function AddDevice() {
  const { transfer, alert, button } = useTransfer(t("account.add_device"));
  return [
    transfer && [
      h("p", null, t("account.scan")),
      h("img", { class: "device-qr", src: transfer.qr, alt: t("account.qr") }),
      h(ShareLink, { url: transfer.url, text: t("account.share_text") }),
      h("p", null, t("account.or_type", { button: t("account.move_title") })),
      h(TransferCode, { transfer }),
      h("p", { class: "warning" }, t("account.keep_secret")),
    ],
    alert,
    button,
  ];
}

/** @param {{device: OwnDevice, own: OwnDevices, onClose: () => void}} props */
function ConfirmRemoval({ device, own, onClose }) {
  const isOnlyWayIn = own.devices.length === 1 && own.recovery_made_at === null;

  async function remove() {
    await api("DELETE", `/api/me/devices/${device.id}`).catch((error) => {
      // An earlier try, whose answer was lost, has done it.
      if (error.problem?.code !== "not_found") throw error;
    });
    if (device.this) await startAfresh("removed");
  }

  return h(
    Confirm,
    {
      title: device.this
        ? t("account.remove_this_ask")
        : t("account.remove_ask", { name: labelOf(device) }),
      text: t(device.this ? "account.remove_this_help" : "account.remove_help"),
      yes: t("account.remove"),
      no: t("account.keep_device"),
      act: remove,
      onClose,
    },
    isOnlyWayIn && [
      h("p", { class: "warning" }, t("account.only_way_in")),
      h("a", { class: "button", href: "/key" }, t("account.key_make")),
    ],
    h("small", { class: "soft" }, t("account.added", { date: date(device.added_at) })),
  );
}
