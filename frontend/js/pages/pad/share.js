/** Sharing a pad by its link or its QR code. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { reachableUrl } from "../../browser/reachable-url.js";
import { Dialog } from "../../ui/dialog.js";
import { ShareLink } from "../../ui/share-link.js";

/** @param {{id: string, loading?: "lazy"}} props */
export const QrCode = ({ id, loading }) =>
  h("img", { class: "pad-qr", loading, src: `/api/pads/${id}/qr.svg`, alt: t("pad.qr") });

/** @param {{id: string, ofClub: boolean, isCutOff: boolean, onClose: () => void}} props */
export const SharePad = ({ id, ofClub, isCutOff, onClose }) =>
  h(
    Dialog,
    { title: t("pad.share"), onClose },
    isCutOff
      ? h("p", { role: "status" }, t("pad.share_later"))
      : [
          h(QrCode, { id }),
          h("p", null, t(ofClub ? "in_club.pad_help" : "pad.share_help")),
          h(ShareLink, { url: reachableUrl(`/pad/${id}`) }),
        ],
  );
