/** The control for the bots' speed. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { Setting } from "../../ui/forms/setting.js";
import { OPTIONS } from "../play-now.js";

/** @typedef {import("../../game/wire.js").RoomView["bot_speed"]} Speed */

/** The server keeps what `set_room` leaves out. @param {Speed} speed */
export const speedCommand = (speed) =>
  /** @type {import("../../game/wire.js").SetRoom} */ ({ type: "set_room", bot_speed: speed });

/** @param {{speed: Speed, onChoose: (speed: Speed) => void}} props */
export const BotSpeed = ({ speed, onChoose }) =>
  h(Setting, {
    name: "bot_speed",
    label: t("length.bot_speed"),
    value: speed,
    values: OPTIONS.speed,
    inWords: (each) => t(`length.speed_${each}`),
    onChange: onChoose,
  });
