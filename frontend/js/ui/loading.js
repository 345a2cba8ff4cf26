/** What shows while the server is awaited. */

import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../browser/i18n.js";
import { Button } from "./button.js";
import { explain } from "./refusals.js";

const LONG_WAIT_MS = 5000;

/** Appears only if the wait is long enough to notice, and explains one that goes on. */
export function Loading() {
  const [isLong, setLong] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return h(
    "p",
    { class: "loading", role: "status" },
    t(isLong ? "common.no_answer" : "common.loading"),
  );
}

/**
 * Stands where something from the server is to come, and says why it has not. Without `onRetry`,
 * the way on is the home page.
 * @param {{problem: import("../server/api.js").Problem | null, onRetry?: () => void}} props
 */
export function Waiting({ problem, onRetry }) {
  if (!problem) return h("p", { class: "soft empty", role: "status" }, t("common.loading"));
  return h(
    "div",
    { class: "panel empty" },
    h("p", { role: "alert" }, explain(problem)),
    onRetry
      ? h(Button, { action: "retry", onClick: onRetry }, t("common.retry"))
      : h("a", { class: "button", href: "/" }, t("common.home")),
  );
}
