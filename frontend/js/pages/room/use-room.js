/** A room's connection and newest view, and the ways in for someone with no seat. */

import { useEffect, useState } from "preact/hooks";
import { reloadWhenReachable, retryUntilDone } from "../../browser/retrying.js";
import { roomAt } from "../../browser/router.js";
import { startAfresh } from "../../offline/outbox.js";
import { ApiError, api, postOnce } from "../../server/api.js";
import { connect } from "../../server/connection.js";
import { isOwnTurn } from "./seats.js";

/** @import {Me, RoomInfo, SeatView, View} from "../../game/wire.js" */
/** @import {Answer, Connection, State} from "../../server/connection.js" */

/**
 * What is known of a room before its first view. `enter` takes a seat or asks for one.
 * @typedef {{connection: Connection, info: RoomInfo, me: Me, readInfo: () => Promise<void>,
 *   enter: (way: "seats" | "claims", body: object) => Promise<void>}} Access
 */
/**
 * What has happened to the player, and is worth saying until they next move.
 * @typedef {{kind: "stood_in" | "started" | "two_seats", movedAt?: number | null}} News
 */
/**
 * What every part of a room's page is given.
 * @typedef {Access & {view: View, connected: boolean, answerAfterReload: Answer | null,
 *   news: News | null, tell: (kind: News["kind"], view: View) => void}} Visit
 * @typedef {"menu" | "rules" | "scores" | "remove" | "standIn" | "claim" | "newName" | "leave"
 *   | "end" | "nameAndLock" | "pace" | "companions" | "invite" | "addBot" | "hostMenu"
 *   | "settings"} DialogName
 * @typedef {(name: DialogName, player?: string) => void} OpenDialog
 * @typedef {Visit & {open: OpenDialog, chat: import("./chat/unread.js").Chat}} RoomProps
 * @typedef {RoomProps & {dialog: DialogName, seat?: SeatView, onClose: () => void}} DialogProps
 */

/**
 * Looks a room up and stays connected to it. `visit` is null until its first view.
 * @param {string} code as the address spells it
 */
export function useRoom(code) {
  const [found, setFound] = useState(
    /** @type {Pick<Visit, "info" | "me" | "connection"> | null} */ (null),
  );
  const [state, setState] = useState(
    /** @type {State} */ ({ view: null, connected: false, problem: null }),
  );
  // How a move from before a reload went. It may be known before any screen is there to listen.
  const [answerAfterReload, setAnswerAfterReload] = useState(/** @type {Answer | null} */ (null));
  const [news, setNews] = useState(/** @type {News | null} */ (null));
  /** @type {Visit["tell"]} */
  const tell = (kind, { game }) => setNews({ kind, movedAt: game?.moved_at });

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    retryUntilDone(async () => {
      if (signal.aborted) return;
      const [info, me] = await Promise.all([
        api("GET", `/api/rooms/${code}`),
        api("GET", "/api/me"),
      ]).catch((error) => {
        setState({ ...state, problem: error.problem });
        if (error.problem.code !== "no_such_room") throw error;
        return [];
      });
      if (!info || signal.aborted) return;
      const origin = location.origin.replace("http", "ws");
      const { build } = document.documentElement.dataset;
      const url = `${origin}/api/rooms/${info.code}/ws?build=${build}`;
      const isVisible = () => !document.hidden && Boolean(roomAt(location.pathname));
      const connection = connect(url, info.code, isVisible);
      addEventListener("popstate", connection.tellVisibility, { signal });
      addEventListener("visibilitychange", connection.tellVisibility, { signal });
      connection.on("state", (next) => {
        setState(next);
        // A stand-in goes as soon as its player is back, so only one view shows the two together.
        const { view } = next;
        if (view && view.you !== null && view.room.seats[view.you].bot) tell("stood_in", view);
      });
      connection.on("answeredAfterReload", ({ answer }) => setAnswerAfterReload(answer));
      connection.on("upgraded", reloadWhenReachable);
      const checkIfVisible = () => document.hidden || connection.checkNow();
      document.addEventListener("visibilitychange", checkIfVisible, { signal });
      addEventListener("online", checkIfVisible, { signal });
      addEventListener("offline", connection.reconnect, { signal });
      signal.onabort = connection.close;
      setFound({ info, me, connection });
    });
    return () => leaving.abort();
  }, [code]);

  const { view, connected, problem } = state;
  useEffect(() => {
    if (problem?.code !== "device_removed") return;
    startAfresh(problem.details?.reason === "erased" ? "erased" : "removed");
  }, [problem]);
  const waitsForMe = view && isOwnTurn(view);
  // For the icon's badge.
  useEffect(() => void dispatchEvent(new Event("waitingchange")), [waitsForMe]);
  async function readInfo() {
    const info = await api("GET", `/api/rooms/${code}`);
    setFound((known) => known && { ...known, info });
  }
  /** @type {Access | null} */
  const access = found && {
    ...found,
    readInfo,
    async enter(way, body) {
      await postOnce(`/api/rooms/${found.info.code}/${way}`, body);
      // That may have set the cookie.
      found.connection.reconnect();
      const me = await api("GET", "/api/me");
      setFound({ ...found, me });
      // A seat shows its holder the way into the room's club.
      if (found.info.club) await readInfo();
      if (me.ids.length === 0) throw new ApiError({ code: "cookies_blocked" });
    },
  };
  /** @type {Visit | null} */
  const visit = access && view && { ...access, view, connected, answerAfterReload, news, tell };
  return { access, visit, problem };
}
