/** Animation by comparing two states: each card glides from where it was to where it is. */

import { useLayoutEffect, useMemo } from "preact/hooks";

const TIMING = { duration: 260, easing: "cubic-bezier(.2,.7,.3,1)" };

/** @param {Element | null} root @param {string} name */
const boxes = (root, name) =>
  Array.from(root?.querySelectorAll(`[data-${name}]`) ?? [], (card) => ({
    card,
    name: card.getAttribute(`data-${name}`),
    box: card.getBoundingClientRect(),
  }));

/**
 * @param {{current: HTMLElement | null}} root
 * @param {unknown[]} arrangement Cards move only when one of these changes.
 * @param {string} [from] Selects the element that new cards come from.
 */
export function useGlide(root, arrangement, from) {
  const before = useMemo(
    () => [...boxes(root.current, "card"), ...boxes(root.current, "ghost")],
    arrangement,
  );
  useLayoutEffect(() => {
    if (!before.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const running of root.current?.getAnimations({ subtree: true }) ?? []) {
      if (running.id === "glide") running.cancel();
    }
    const was = new Map(before.map(({ name, box }) => [name, box]));
    const source = from && document.querySelector(from)?.getBoundingClientRect();
    for (const { card, name, box } of boxes(root.current, "card")) {
      const known = was.get(name);
      const old = known ?? source;
      if (!old) continue;
      const x = old.left + old.width / 2 - box.left - box.width / 2;
      const y = old.top + old.height / 2 - box.top - box.height / 2;
      const scale = known ? old.width / box.width : 0.5;
      if (Math.hypot(x, y, (scale - 1) * box.width) < 1.5) continue;
      const frames = {
        transform: [`translate(${x}px,${y}px) scale(${scale})`, "none"],
        zIndex: [3, 3],
      };
      card.animate(frames, { ...TIMING, ...(!known && { duration: 420 }), id: "glide" });
    }
  }, arrangement);
}
