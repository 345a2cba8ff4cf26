/** Which game of the family an invitation is to. */

import { h } from "preact";
import { t } from "../../../browser/i18n.js";
import { changedRules } from "../../../rules/presets.js";
import { gameName } from "../../../rules/sentences.js";

/**
 * The preset's line may be untrue of changed rules.
 * @param {{rules: import("../../../game/wire.js").Rules}} props
 */
export function GameLine({ rules }) {
  const about = !changedRules(rules).length && t(`variants.about_${rules.game}`);
  return h("p", null, h("strong", null, gameName(rules)), about && [h("br", null), about]);
}
