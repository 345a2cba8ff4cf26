import { useEffect, useState } from "preact/hooks";
import { api } from "../api.js";
import { persist, reloadWhenReachable } from "../assets.js";
import { connect } from "../connection.js";

/**
 * What every part of a room's page is given.
 * @typedef {{view: import("../wire.js").View, link: import("../connection.js").Link,
 *   info: import("../wire.js").RoomInfo, me: import("../wire.js").Me,
 *   settled: import("../connection.js").Answer | null,
 *   reenter: () => Promise<import("../wire.js").Me>}} Visit
 */

/**
 * Looks a room up and stays connected to it. `visit` is null until its first view.
 * @param {string} code as the address spells it
 */
export function useRoom(code) {
  const [found, setFound] = useState(
    /** @type {Omit<Visit, "view" | "reenter" | "settled"> | null} */ (null),
  );
  const [state, setState] = useState(
    /** @type {import("../connection.js").State} */ ({
      view: null,
      connected: false,
      problem: null,
    }),
  );
  // How a move from before a reload went. It may be known before any screen is there to listen.
  const [settled, setSettled] = useState(/** @type {Visit["settled"]} */ (null));

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    persist(async () => {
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
      const link = connect(`${origin}/api/rooms/${info.code}/ws?build=${build}`, info.code);
      link.on("state", setState);
      link.on("settled", ({ answer }) => setSettled(answer));
      link.on("upgraded", reloadWhenReachable);
      const wake = () => document.hidden || link.wake();
      document.addEventListener("visibilitychange", wake, { signal });
      addEventListener("online", wake, { signal });
      addEventListener("offline", link.reconnect, { signal });
      signal.onabort = link.close;
      setFound({ info, me, link });
    });
    return () => leaving.abort();
  }, [code]);

  const { view, connected, problem } = state;
  /** @type {Visit | null} */
  const visit = found &&
    view && {
      ...found,
      view,
      settled,
      // Taking or claiming a seat may have set the cookie.
      async reenter() {
        found.link.reconnect();
        const me = await api("GET", "/api/me");
        setFound({ ...found, me });
        return me;
      },
    };
  return { visit, connected, problem };
}
