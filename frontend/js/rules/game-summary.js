/** A game's rules in short. */

import { h } from "preact";
import { t } from "../browser/i18n.js";
import { RULES } from "../game/server-rules.js";
import { RULE_NAMES } from "./choices.js";
import { changedRules, notableRules, pathFor } from "./presets.js";
import { gameName, presetName, sentence, toldOnce, valueInForce } from "./sentences.js";

/** @import {RuleName} from "../game/server-rules.js" */
/** @import {Rules} from "../game/wire.js" */

/** The other house rules go without saying while they are as usual. @type {RuleName[]} */
const ALWAYS_TOLD = ["target", "hints"];

/** @param {import("preact").ComponentChildren[]} lines */
export const ruleList = (lines) =>
  h(
    "ul",
    { class: "house-rules" },
    lines.map((line) => line && h("li", null, line)),
  );

/**
 * Some of a preset's rules, of which those that the host has changed stand out, and the house rules.
 * @param {{rules: Rules, ofPreset: RuleName[]}} props
 */
export function RuleLines({ rules, ofPreset }) {
  /** @type {RuleName[]} */
  const changed = changedRules(rules);
  const ofHouse = RULE_NAMES.filter(
    (name) =>
      RULES[name].group === "house" &&
      (ALWAYS_TOLD.includes(name) || valueInForce(rules, name) !== RULES[name].default),
  );
  return ruleList(
    toldOnce(rules, [...ofPreset, ...ofHouse]).map((name) =>
      h(changed.includes(name) ? "strong" : "span", null, sentence(rules, name)),
    ),
  );
}

/** @param {{game: Rules["game"]}} props */
export const LessonLink = ({ game }) =>
  game === "manipulation"
    ? null
    : h(
        "a",
        { class: "button", href: pathFor("/learn", game) },
        t("variants.lesson", { game: presetName(game) }),
      );

/**
 * A game's name and rules in a few lines.
 * @param {{rules: Rules, lesson?: boolean}} props `lesson` adds a link to the game's own.
 */
export function GameSummary({ rules, lesson }) {
  return [
    h("b", null, gameName(rules)),
    h(RuleLines, { rules, ofPreset: notableRules(rules) }),
    lesson && h(LessonLink, { game: rules.game }),
  ];
}
