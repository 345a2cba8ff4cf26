/** The controls for a pad's scoring rules. */

import { ruleList } from "../../rules/game-summary.js";
import { sentence, toldOnce } from "../../rules/sentences.js";

/** @import {RuleName} from "../../game/server-rules.js" */

/** The rules that a pad goes by. The rest are up to the table. @type {RuleName[]} */
export const SCORING_RULES = ["target", "rounds", "pack", "jokers", "values", "scoring"];

/** @param {{rules: import("../../game/wire.js").Rules, only: RuleName[]}} props */
export const ScoringRules = ({ rules, only }) =>
  ruleList(toldOnce(rules, only).map((name) => rules[name] && sentence(rules, name)));
