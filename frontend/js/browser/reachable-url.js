/** Addresses to share with other devices. */

/** @param {string} path */
export function reachableUrl(path) {
  // The server puts an address here that others can reach, even if this page is on localhost.
  const reachable = document.querySelector('meta[property="og:url"]')?.getAttribute("content");
  return new URL(path, reachable ?? location.href).href;
}
