import { api } from "../api.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";

/** @param {Partial<import("../wire.js").NewRoom>} room */
export async function createRoom(room) {
  const { code } = await api("POST", "/api/rooms", room);
  navigate(`/r/${code}`);
}

/**
 * Deals a game against two bots, under the name given or else the one last used.
 * @param {string} [typed]
 */
export async function playNow(typed = "") {
  const name = typed.trim() || (await api("GET", "/api/me")).name || t("common.nameless");
  await createRoom({ name, bots: ["easy", "normal"], start: true });
}
