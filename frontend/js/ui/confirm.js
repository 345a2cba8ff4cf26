/** Asks before something that is hard to take back. */

import { h } from "preact";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { useAction } from "./refusals.js";
import { useTapGuard } from "./tap-guard.js";

/**
 * @param {{title: string, text: string, yes: string, no: string, kind?: string, onClose: () => void,
 *   act: () => Promise<import("../server/connection.js").Answer | void>, onDone?: () => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Confirm({ title, text, yes, no, kind = "danger", act, onClose, onDone, children }) {
  const { run, alert } = useAction();
  const guarded = useTapGuard();
  const confirm = async () => (await run(act)) && (onDone ?? onClose)();
  return h(
    Dialog,
    { title, onClose },
    h("p", null, text),
    children,
    alert,
    h(
      "div",
      { class: "row even" },
      h(Button, { action: "cancel", onClick: onClose }, no),
      h(Button, { kind, action: "confirm", disabled: guarded, onClick: confirm }, yes),
    ),
  );
}
