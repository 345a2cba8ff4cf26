/** Telling a visitor how their request for a seat ended. */

import { useEffect, useState } from "preact/hooks";
import { useSeen } from "../../../scores/seen.js";

/**
 * How the visitor's request for a seat ended. The server forgets that once it has been on the
 * screen, so it is kept here until they ask again or sit down.
 * @param {string} code
 * @param {unknown} told by the server
 * @param {boolean} [isOutdated]
 */
export function useClaimEnding(code, told, isOutdated = false) {
  const [kept, setKept] = useState(told);
  useEffect(() => void ((told || isOutdated) && setKept(told)), [told, isOutdated]);
  useSeen(Boolean(told) && `/api/rooms/${code}/claims/seen`);
  return told ?? (isOutdated ? null : kept);
}
