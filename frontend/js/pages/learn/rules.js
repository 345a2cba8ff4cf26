/** The Rules page. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { navigate } from "../../browser/router.js";
import { LessonLink } from "../../rules/game-summary.js";
import { GAMES, gameIn, pathFor, preset } from "../../rules/presets.js";
import { RulesText } from "../../rules/rules-text.js";
import { presetName } from "../../rules/sentences.js";
import { select } from "../../ui/forms/select.js";
import { Page } from "../../ui/page.js";
import "./learn.css";

export function RulesPage() {
  const game = gameIn(location.search);
  const choice = select({
    name: "game",
    value: game,
    options: GAMES.map((each) => [each, presetName(each)]),
    onChange: (chosen) => navigate(pathFor("/rules", chosen), { replace: true }),
  });
  return h(
    Page,
    { title: t("rules.title") },
    h(
      "div",
      { class: "panel" },
      h("label", { class: "row rules-choice" }, h("b", null, t("rules.game")), choice),
      h("p", { class: "soft" }, t(`variants.about_${game}`)),
      h(LessonLink, { game }),
    ),
    h(
      "div",
      { class: "panel" },
      h(RulesText, { rules: preset(game) }),
      h("p", { class: "soft" }, t(`variants.books_${game}`)),
    ),
    h("a", { class: "button primary", href: "/learn" }, t("rules.learn")),
  );
}
