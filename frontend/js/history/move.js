/** Where a link from another device lands. Nothing happens until the reader agrees. */

import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api.js";
import { loadStyles } from "../assets.js";
import { loadTexts, t } from "../i18n.js";
import { useAction } from "../ui/action.js";
import { Button } from "../ui/button.js";
import { Page } from "../ui/page.js";
import { useFetched } from "./fetched.js";
import { GamesUnderWay } from "./recent.js";

await Promise.all([loadTexts("account"), loadStyles("shell", "history-pages")]);

export default function Move() {
  const [token, setToken] = useState("");
  const [done, setDone] = useState(false);

  // A second link opened in this tab changes only the fragment, which draws the page again.
  useLayoutEffect(() => {
    if (!location.hash) return;
    setToken(location.hash.slice(1));
    setDone(false);
    history.replaceState(history.state, "", "/move");
  });

  /** @param {string} text @param {string} href @param {string} label */
  const notice = (text, href, label) =>
    h(
      "div",
      { class: "panel empty" },
      h("p", { role: "status" }, text),
      h("a", { class: "button", href }, label),
    );

  return h(
    Page,
    { title: t("account.move_title"), class: "narrow" },
    done
      ? [notice(t("account.moved"), "/games", t("account.to_games")), h(GamesUnderWay, null)]
      : token
        ? h(Question, { key: token, token, onDone: () => setDone(true) })
        : notice(t("account.no_token"), "/", t("common.home")),
  );
}

/** @param {{token: string, onDone: () => void}} props */
function Question({ token, onDone }) {
  const { data, waiting } = useFetched("/api/me");
  const { run, alert } = useAction();
  if (!data) return waiting;

  /** @type {import("../wire.js").Me} */
  const { name } = data;
  async function redeem() {
    await api("POST", "/api/me/transfers/redeem", { token });
    onDone();
  }

  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("account.move_ask")),
    h("p", null, t("account.move_help")),
    name && h("p", null, t("account.move_merges", { name })),
    h("p", { class: "warning" }, t("account.move_warning")),
    alert,
    h(
      Button,
      { kind: "primary", action: "redeem", onClick: () => run(redeem) },
      t("account.move_yes"),
    ),
    h("a", { class: "button", href: "/" }, t("account.move_no")),
  );
}
