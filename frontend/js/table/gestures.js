/**
 * Turns pointer events into taps and drags. Touch and mouse share one path.
 *
 * A tap acts as the finger lands, so a slow phone has painted it by the time the finger lifts.
 * A press that turns out to be no tap is taken back.
 */

/** @import {Snapshot} from "./editing.js" */
/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Hands What the table does with a gesture.
 * @property {Snapshot} snapshot
 * @property {(snapshot: Snapshot) => void} restore
 * @property {(card: string | undefined, point: Point) => void} tap
 * @property {(card: string, before?: Snapshot) => string[]} lift The cards that a drag of this one carries.
 * @property {(point: Point) => Element | null | undefined} aim What a drop here would land on.
 * @property {(cards: string[], point: Point | null) => void} drop Null if the drag was called off.
 */
/**
 * @typedef {object} Press
 * @property {number} id
 * @property {number} time
 * @property {Point} start
 * @property {number} wobble A pointer that comes up this near its start, or in `box`, meant a tap.
 * @property {DOMRect} [box]
 * @property {() => void} tap
 * @property {string} [card]
 * @property {Snapshot} [before] Set while the tap has acted and can be taken back.
 * @property {{cards: string[], ghost: HTMLElement, over?: Element | null}} [drag]
 */

const SLOP = 9;
const FINGER = 22;
const RESTING_MS = 400;

/** @param {Press} press @param {Point} point */
const distance = ({ start }, { x, y }) => Math.hypot(x - start.x, y - start.y);

/** @param {Press} press @param {Point} point */
function stays(press, point) {
  const { box } = press;
  const { x, y } = point;
  const inside = box && x > box.left && x < box.right && y > box.top && y < box.bottom;
  return inside || distance(press, point) < press.wobble;
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {ParentNode} root @param {string | undefined} card @returns {HTMLElement | null} */
export const cardElement = (root, card) => root.querySelector(`[data-card="${card}"]`);

/** @param {Event} event */
export const cardOf = (event) =>
  /** @type {Element} */ (event.target).closest("[data-card]")?.getAttribute("data-card") ??
  undefined;

/** Copies follow the pointer, so that the table may render anew under them.
 * @param {HTMLElement} root
 * @param {string[]} cards
 * @param {number} [size]
 */
function makeGhost(root, cards, size = 0) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.ariaHidden = "true";
  ghost.style.setProperty("--size", `${Math.max(size, 38)}px`);
  for (const card of cards) {
    const copy = /** @type {HTMLElement | undefined} */ (cardElement(root, card)?.cloneNode(true));
    if (!copy) continue;
    for (const name of ["data-card", "tabindex", "aria-pressed", "style"])
      copy.removeAttribute(name);
    copy.dataset.ghost = card;
    ghost.append(copy);
  }
  return root.appendChild(ghost);
}

/**
 * The listeners and the capture stay on the root, which outlives any card.
 * @param {HTMLElement} root
 * @param {{current: Hands | null}} hands
 */
export function listen(root, hands) {
  /** @type {Press | null} */
  let press = null;
  // When the last press ended, until anything else is pressed.
  let releasedAt = -Infinity;

  function takeBack() {
    if (!press?.before) return;
    hands.current?.restore(press.before);
    press.before = undefined;
  }

  /** Ends a press that has acted, and keeps what it did. */
  function letStand() {
    if (press?.before) press = null;
  }

  /** @param {Point | null} point */
  function end(point) {
    if (!press) return;
    const stayed = point && stays(press, point);
    if (!stayed) takeBack();
    const { drag, before, tap } = press;
    press = null;
    if (drag) {
      drag.over?.removeAttribute("data-over");
      hands.current?.drop(drag.cards, stayed ? null : point);
      // The cards glide on from where their copies are, so these last until the next frame.
      requestAnimationFrame(() => drag.ghost.remove());
    }
    if (stayed && !before) tap();
  }

  const stop = new AbortController();
  /** @type {<Type extends keyof WindowEventMap>(on: EventTarget, type: Type, act: (event: WindowEventMap[Type]) => void) => void} */
  const on = (target, type, act) =>
    target.addEventListener(type, /** @type {EventListener} */ (act), {
      capture: true,
      signal: stop.signal,
    });

  // Not on the window, whose listeners must see the table as it was when the finger landed.
  on(document, "pointerdown", (event) => {
    // No other finger is down, so any press that is left has lost its release.
    if (event.isPrimary) {
      letStand();
      end(null);
    }
    const other = press;
    // Two fingers that land together are one press. A later one calls off a drag, or the press of a
    // thumb that only rests on the glass.
    if (other && !other.drag && event.timeStamp - other.time < RESTING_MS) return;
    end(null);
    releasedAt = -Infinity;
    const target = /** @type {Element} */ (event.target);
    const button = target.closest("button[data-eager]");
    const ours = root.contains(target) && (button ?? target.closest("[data-zone]"));
    if (!ours || !hands.current || other?.drag || event.button) return;
    const [start, card] = [pointOf(event), cardOf(event)];
    press = {
      id: event.pointerId,
      time: event.timeStamp,
      start,
      card,
      wobble: event.pointerType === "mouse" ? SLOP : FINGER,
      box: card || button ? (button ?? target).getBoundingClientRect() : undefined,
      tap: () => (button instanceof HTMLElement ? button.click() : hands.current?.tap(card, start)),
    };
    const { snapshot } = hands.current;
    const carriesMore = snapshot.picked.length > 1 && snapshot.picked.includes(card ?? "");
    // These often begin a scroll, or a drag of the selection, which must not seem to break up.
    if (!other && !target.closest(".scrolls") && !carriesMore) {
      press.before = snapshot;
      press.tap();
    }
    // A finger needs no focus, and moving it after a card would slow the tap down.
    if (event.pointerType === "touch") event.preventDefault();
    if (event.isTrusted) root.setPointerCapture(event.pointerId);
  });
  // Browsers send one move a frame.
  on(root, "pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const { card, before } = press;
    const point = pointOf(event);
    if (!card && !stays(press, point)) takeBack();
    // The press may have put cards down, and a shaky finger should not pick them up again.
    if (
      card &&
      !press.drag &&
      distance(press, point) >= (before?.picked.length ? press.wobble : SLOP)
    ) {
      takeBack();
      const cards = hands.current?.lift(card, before) ?? [];
      press.drag = { cards, ghost: makeGhost(root, cards, press.box?.width) };
    }
    const { drag } = press;
    if (!drag) return;
    const over = hands.current?.aim(point);
    drag.ghost.style.transform = `translate(${point.x}px, ${point.y}px)`;
    if (over === drag.over) return;
    drag.over?.removeAttribute("data-over");
    over?.setAttribute("data-over", "");
    drag.over = over;
  });
  on(root, "pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    end(pointOf(event));
    releasedAt = event.timeStamp;
  });
  // Or Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  on(root, "touchmove", (event) => {
    const scrolls = /** @type {Element} */ (event.target).closest(".scrolls");
    if (press && !scrolls && event.cancelable) event.preventDefault();
  });
  // The tap is done with. The browser need not look for its target again, to click it.
  on(root, "touchend", (event) => {
    if (releasedAt > 0 && event.cancelable) event.preventDefault();
  });
  on(root, "pointercancel", () => end(null));
  on(window, "blur", (event) => event.target === window && end(null));
  on(window, "keydown", (event) => {
    releasedAt = -Infinity;
    if (press && event.key === "Escape") {
      event.stopPropagation();
      end(null);
    }
    // The key acts on what the press has done, so that can no longer be taken back.
    letStand();
  });
  on(root, "contextmenu", (event) => press && event.preventDefault());
  on(root, "click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const echo = (event.isTrusted || event.detail > 0) && event.timeStamp - releasedAt < 1000;
    if (echo) event.stopPropagation();
    // Screen readers and voice control click without a pointer.
    else if (target.closest("[data-zone]")) hands.current?.tap(cardOf(event), centre(target));
  });
  return () => stop.abort();
}

/** @param {Element} element */
export function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
