/** Makes a player notice their turn, and keeps the screen on. Each part is skipped where the browser lacks it. */

import { useEffect } from "preact/hooks";
import { useAwake } from "../../../browser/awake.js";
import { t } from "../../../browser/i18n.js";
import { prefs } from "../../../browser/prefs.js";
import { sounds } from "../effects/sounds.js";

function chime() {
  if (prefs.muted) return;
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 60, 70]);
  sounds.ownTurn();
}

// On a shared device the curtain calls the player, and the hand behind it need not again.
let chimedFor = 0;

/** @param {number | null} turn The step at which this player's turn began, while it lasts. */
export function useAttention(turn) {
  useEffect(() => {
    if (turn === null) return;
    const { title } = document;
    document.title = t("play.title", { title });
    const mine = document.title;
    if (turn !== chimedFor) chime();
    chimedFor = turn;
    return () => {
      if (document.title === mine) document.title = title;
    };
  }, [turn]);

  useAwake();
}
