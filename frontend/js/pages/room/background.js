/** Stands for the room behind another page, and calls the player back to it. */

import { h } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../browser/i18n.js";
import { currentRoom, navigate } from "../../browser/router.js";
import { isOwnTurn } from "./seats.js";
import "./background.css";

/** @param {import("./use-room.js").Visit & {whenLeft: import("../../game/wire.js").View}} props */
export function Background({ view, connection, connected, tell, whenLeft }) {
  const { room, game, you, unseated } = view;
  const href = `/r/${currentRoom()}`;
  useEffect(() => {
    if (game?.id === whenLeft.game?.id) return;
    tell("started", view);
    navigate(href, { replace: true });
  }, [game?.id]);
  const lostSeat = whenLeft.you !== null && Boolean(unseated?.lost);
  useEffect(() => {
    if (lostSeat) navigate(href, { replace: true });
  }, [lostSeat]);

  // Someone who reads the review keeps nobody waiting. Alone against bots, they take their time.
  const holdsUpOthers =
    game?.phase === "round_over" &&
    you !== null &&
    !room.seats[you].ready &&
    room.seats.some((seat) => seat.ready && !seat.bot);
  useEffect(() => {
    if (holdsUpOthers && connected) connection.send({ type: "ready" });
  }, [holdsUpOthers, connected]);

  const inLesson = connected && you !== null && location.pathname === "/learn";
  useEffect(() => {
    if (!inLesson) return;
    connection.send({ type: "lesson", on: true });
    return () => void connection.send({ type: "lesson", on: false });
  }, [inLesson]);

  const yourTurn = isOwnTurn(view);
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle("called", yourTurn);
    return () => classList.remove("called");
  }, [yourTurn]);
  const call = h("a", { class: "button primary", href }, t("room.your_turn"));
  return h("aside", { class: "turn-call", "aria-live": "polite" }, yourTurn && call);
}
