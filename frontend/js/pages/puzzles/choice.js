/** The choice of puzzles. */

import { h } from "preact";
import { t } from "../../browser/i18n.js";
import { PUZZLE_LEVELS } from "../../game/server-rules.js";
import { puzzleDay } from "../../offline/puzzle-stock.js";
import { Icon } from "../../ui/icon.js";
import { Page } from "../../ui/page.js";
import { dailyPath, randomPath } from "./links.js";
import { keptWork } from "./saved-work.js";
import { resultOn, useStreak } from "./streak.js";
import "../learn/learn.css";

const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";
const SUN =
  "M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5";

/**
 * @param {{kind?: string, action: string, href: string, name: string, about: string, icons: string[]}} props
 */
const Choice = ({ kind = "", action, href, name, about, icons }) =>
  h(
    "a",
    { class: `button described ${kind}`, "data-action": action, href },
    h("span", { class: "grow" }, name, h("small", null, about)),
    icons.map((path) => h(Icon, { path })),
  );

/** @param {{alert?: string}} props */
export function PuzzleChoice({ alert }) {
  const streak = useStreak();
  const solved = keptWork(dailyPath())?.won || resultOn(streak, puzzleDay());
  const inARow = streak?.streak ? ` ${t("puzzle.streak", { count: streak.streak })}` : "";
  const yesterdays = keptWork(dailyPath(1));
  return h(
    Page,
    { title: t("puzzle.title"), class: "learn-page" },
    alert && h("p", { class: "panel error", role: "alert" }, alert),
    h("p", { class: "aim" }, t("puzzle.aim")),
    h(Choice, {
      kind: "primary",
      action: "daily",
      href: dailyPath(),
      name: t("puzzle.daily"),
      about: t(solved ? "puzzle.daily_solved" : "puzzle.daily_about") + inARow,
      icons: [SUN],
    }),
    yesterdays?.daily &&
      !yesterdays.won &&
      !resultOn(streak, puzzleDay(1)) &&
      h("a", { class: "button", href: yesterdays.path }, t("puzzle.yesterday")),
    PUZZLE_LEVELS.map((level, at) =>
      h(Choice, {
        action: level,
        href: randomPath(level),
        name: t(`puzzle.level_${level}`),
        about: t(`puzzle.about_${level}`),
        icons: Array(at + 1).fill(STAR),
      }),
    ),
    h("a", { class: "button quiet aside-link", href: "/practice" }, t("puzzle.own")),
    h("a", { class: "button quiet aside-link", href: "/learn" }, t("puzzle.learn")),
  );
}
