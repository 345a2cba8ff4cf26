/** Tells those who have just played how the next game will differ, if it will. */

import { h } from "preact";
import { t } from "../browser/i18n.js";
import { ruleNames } from "./choices.js";
import { ruleList } from "./game-summary.js";
import { preset } from "./presets.js";
import { gameName, sentence, toldOnce } from "./sentences.js";
import "./rules-change.css";

/** @import {Rules} from "../game/wire.js" */

/** @param {{played: Rules, next: Rules}} props */
export function RulesChange({ played, next }) {
  const isOtherGame = played.game !== next.game;
  // Another game's name stands for all of its own rules.
  const expected = isOtherGame ? { ...played, ...preset(next.game) } : played;
  const changed = ruleNames(next.pace).filter((name) => next[name] !== expected[name]);
  if (!isOtherGame && !changed.length) return null;
  return h(
    "div",
    { class: "rules-change", role: "status" },
    h("b", null, t("variants.next_game")),
    ruleList([
      isOtherGame && [h("b", null, gameName(next)), ": ", t(`variants.about_${next.game}`)],
      ...toldOnce(next, changed).map((name) => sentence(next, name)),
    ]),
  );
}
