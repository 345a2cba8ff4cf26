/** The dialog in which a player chooses what "Play now" deals. */

import { h } from "preact";
import { number, t } from "../../browser/i18n.js";
import { BotSpeed } from "../../rules/controls/bot-speed.js";
import { LengthChoice } from "../../rules/controls/length-choice.js";
import { GameChoice } from "../../rules/controls/rule-fields.js";
import { OPTIONS } from "../../rules/play-now.js";
import { preset } from "../../rules/presets.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { useFetched } from "../../ui/fetched.js";
import { Setting } from "../../ui/forms/setting.js";
import { useAction } from "../../ui/refusals.js";

/** @import {Setup} from "../../rules/play-now.js" */

/**
 * What "Play now" deals. Each choice is kept at once.
 * @param {{setup: Setup, onChange: (change: Partial<Setup>) => void, deal: () => Promise<void>,
 *   onClose: () => void}} props
 */
export function SetupDialog({ setup, onChange, deal, onClose }) {
  const { game, length, bots, speed } = setup;
  const expert = setup.level === "expert";
  const { run, alert } = useAction();
  // The choices work without the estimates.
  const { data: estimates } = useFetched(
    `/api/lengths?game=${game}&bots=${bots}&bot_speed=${speed}&expert=${expert}`,
  );
  /** @type {(name: keyof Setup, inWords: (value: any) => string) => import("preact").VNode<any>} */
  const menu = (name, inWords) =>
    h(Setting, {
      name,
      label: t(`length.setup_${name}`),
      value: setup[name],
      values: OPTIONS[name],
      inWords,
      onChange: (value) => onChange({ [name]: value }),
    });
  return h(
    Dialog,
    {
      title: t("length.against_bots"),
      onClose,
      footer: [
        alert,
        h(
          Button,
          { kind: "primary", action: "deal", onClick: () => run(deal) },
          t("home.play_now"),
        ),
      ],
    },
    h(
      "div",
      null,
      h(GameChoice, { rules: preset(game), onChoose: (chosen) => onChange({ game: chosen }) }),
      menu("bots", number),
      menu("level", (each) => t(`length.level_${each}`)),
      expert && h("small", { class: "soft" }, t("room.expert_note")),
      h(BotSpeed, { speed, onChoose: (chosen) => onChange({ speed: chosen }) }),
    ),
    h(LengthChoice, { length, estimates, onChoose: (chosen) => onChange({ length: chosen }) }),
  );
}
