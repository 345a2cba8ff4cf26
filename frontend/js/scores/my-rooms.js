/** The player's rooms, as the server lists them. */

import { useRef } from "preact/hooks";
import { CURRENT, useFetched } from "../ui/fetched.js";

const MOST_ROOMS = 1000;

/** @typedef {ReturnType<typeof useMyRooms>} MyRooms */

/**
 * The player's rooms, those that wait for them first, kept current while the page is visible.
 * `version` changes whenever they do, so that larger lists are read only then.
 */
export function useMyRooms() {
  const path = `/api/me/rooms?limit=${MOST_ROOMS}`;
  const { data, firstLoad } = useFetched(path, CURRENT);
  /** @type {import("../game/wire.js").MyRoom[]} */
  const rooms = data?.rooms ?? [];
  /** @type {import("../game/wire.js").MyClaim[]} */
  const claims = data?.claims ?? [];
  const text = JSON.stringify(data);
  const known = useRef({ text, version: 0 }).current;
  if (known.text && known.text !== text) known.version++;
  known.text = text;
  return { rooms, claims, firstLoad, version: known.version };
}
