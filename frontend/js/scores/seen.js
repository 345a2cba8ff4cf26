/** Takes news off the home page, once it has been on the screen. */

import { useEffect } from "preact/hooks";
import { api } from "../server/api.js";

/** @param {string | false | null | undefined} path at which to say so, if it may be there */
export function useSeen(path) {
  useEffect(() => {
    if (!path) return;
    // If this fails, the news is only shown once more.
    const tell = () => document.hidden || api("PUT", path).catch(() => {});
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [path]);
}

/** @param {string | false | undefined} id of the game */
export const useSeenResult = (id) => useSeen(id && `/api/games/${id}/seen`);
