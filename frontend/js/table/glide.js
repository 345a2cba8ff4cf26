/** Animation by comparing two states: each card glides from where it was to where it is. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { cardElement } from "./gestures.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Measuring is slow, so only the cards whose place has a new name are measured.
 * @param {{current: HTMLElement | null}} root
 * @param {Map<string, string>} places By card, a name for where it lies.
 * @param {string} [from] Selects the element that new cards come from.
 */
export function useGlide({ current: root }, places, from) {
  const last = useRef(places);
  const moved = [...places.keys()].filter((card) => places.get(card) !== last.current.get(card));
  const before =
    root && last.current.size && !calm.matches
      ? moved.map((card) => {
          const shown = root.querySelector(`[data-ghost="${card}"]`) ?? cardElement(root, card);
          return shown?.getBoundingClientRect();
        })
      : [];

  useLayoutEffect(() => {
    last.current = places;
    if (!root || !before.length) return;
    const cards = moved.map((card) => /** @type {HTMLElement} */ (cardElement(root, card)));
    for (const running of cards.flatMap((card) => card.getAnimations())) running.cancel();
    for (const card of cards) card.style.removeProperty("z-index");
    const source = from ? document.querySelector(from)?.getBoundingClientRect() : undefined;
    for (const [at, box] of cards.map((card) => card.getBoundingClientRect()).entries()) {
      const old = before[at] ?? source;
      if (!old) continue;
      const x = old.left + old.width / 2 - box.left - box.width / 2;
      const y = old.top + old.height / 2 - box.top - box.height / 2;
      const scale = before[at] ? old.width / box.width : 0.5;
      if (Math.hypot(x, y, (scale - 1) * box.width) < 1.5) continue;
      // Only the transform is animated, so that the frames need nothing of the main thread.
      const { style } = cards[at];
      style.zIndex = "3";
      cards[at].animate(
        { transform: [`translate(${x}px,${y}px) scale(${scale})`, "none"] },
        { id: "glide", duration: before[at] ? 260 : 420, easing: "cubic-bezier(.2,.7,.3,1)" },
      ).onfinish = () => style.removeProperty("z-index");
    }
  });
}
