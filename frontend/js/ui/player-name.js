/** A player's name as it is shown. */

import { t } from "../browser/i18n.js";
import { NAMELESS } from "../game/server-rules.js";

const NAMED_BOTS = 8;

/** "Play now" stores `common.nameless` in the language of that moment. @param {string} name */
export const isStandIn = (name) => NAMELESS.includes(name);

/**
 * A person's name as typed. Bots and players who erased themselves are named in the reader's
 * language. A bot's name follows from its number, so it is the same on every page.
 * @param {{name: string, bot_number?: number | null}} player
 */
export function playerName({ name, bot_number }) {
  if (!bot_number) return isStandIn(name) ? t("common.nameless") : name || t("common.erased");
  return t(bot_number > NAMED_BOTS ? "common.bot" : `common.bot_${bot_number}`, {
    number: bot_number,
  });
}
