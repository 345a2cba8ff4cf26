import { h } from "preact";
import { t } from "../i18n.js";
import { RulesText } from "../learn/rules.js";
import { Dialog } from "../ui/dialog.js";
import { HouseRules } from "./house-rules.js";

/** @param {import("./room.js").SheetProps} props */
export default function RulesSheet({ view, onClose }) {
  return h(
    Dialog,
    { title: t("room.rules"), onClose },
    h(RulesText, null),
    h("h2", null, t("room.house_rules")),
    h(HouseRules, { rules: view.room.rules }),
  );
}
