/** Turns pointer events into taps and drags. Touch and mouse share one path. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Hands What the table does with a gesture.
 * @property {(card: string | undefined, point: Point) => void} tap
 * @property {(card: string) => string[]} lift The cards that a drag of this one carries.
 * @property {(point: Point) => Element | null | undefined} aim What a drop here would land on.
 * @property {(cards: string[], point: Point | null) => void} drop Null if the drag was called off.
 */

const SLOP = 9;

/** @param {ParentNode} root @param {string | undefined} card @returns {HTMLElement | null} */
export const cardElement = (root, card) => root.querySelector(`[data-card="${card}"]`);

/** @param {Event} event */
export const cardOf = (event) =>
  /** @type {Element} */ (event.target).closest("[data-card]")?.getAttribute("data-card") ??
  undefined;

/** Copies follow the pointer, so that the table may render anew under them.
 * @param {HTMLElement} root
 * @param {string[]} cards
 * @param {number} size
 */
function makeGhost(root, cards, size) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.ariaHidden = "true";
  ghost.style.setProperty("--size", `${Math.max(size, 38)}px`);
  for (const card of cards) {
    const copy = /** @type {HTMLElement | undefined} */ (cardElement(root, card)?.cloneNode(true));
    if (!copy) continue;
    for (const name of ["data-card", "tabindex", "aria-pressed"]) copy.removeAttribute(name);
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
  /** @type {{id: number, card?: string, box: DOMRect, start: Point, now: Point, cards?: string[],
   *   ghost?: HTMLElement, over?: Element | null} | null} */
  let press = null;
  let releasedAt = -Infinity;

  function paint() {
    if (!press?.ghost) return;
    const over = hands.current?.aim(press.now);
    press.ghost.style.transform = `translate(${press.now.x}px, ${press.now.y}px)`;
    if (over === press.over) return;
    press.over?.removeAttribute("data-over");
    over?.setAttribute("data-over", "");
    press.over = over;
  }

  /** @param {Point | null} point */
  function end(point) {
    if (!press) return;
    const { card, cards, ghost, over, box, start } = press;
    press = null;
    over?.removeAttribute("data-over");
    // A finger that wobbled and came up on the same card meant a tap.
    const stayed =
      point &&
      (Math.hypot(point.x - start.x, point.y - start.y) < SLOP ||
        (card &&
          point.x > box.left &&
          point.x < box.right &&
          point.y > box.top &&
          point.y < box.bottom));
    if (cards) hands.current?.drop(cards, stayed ? null : point);
    if (stayed) hands.current?.tap(card, start);
    // The cards glide on from where their copies are, so these last until the next frame.
    if (ghost) requestAnimationFrame(() => ghost.remove());
  }

  const stop = new AbortController();
  /** @type {<Type extends keyof WindowEventMap>(on: EventTarget, type: Type, act: (event: WindowEventMap[Type]) => void) => void} */
  const on = (target, type, act) =>
    target.addEventListener(type, /** @type {EventListener} */ (act), { signal: stop.signal });

  on(root, "pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!hands.current || press?.cards || event.button || !target.closest("[data-zone]")) return;
    const start = { x: event.clientX, y: event.clientY };
    press = {
      id: event.pointerId,
      card: cardOf(event),
      box: target.getBoundingClientRect(),
      start,
      now: start,
    };
    // A finger needs no focus, and moving it after a card would slow the tap down.
    if (event.pointerType === "touch") event.preventDefault();
    if (event.isTrusted) root.setPointerCapture(event.pointerId);
  });
  // A second finger calls a drag off. It may still tap while another one rests on the glass.
  on(window, "pointerdown", (event) => press?.id !== event.pointerId && end(null));
  on(root, "pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const { card, start } = press;
    press.now = { x: event.clientX, y: event.clientY };
    if (card && !press.cards && Math.hypot(press.now.x - start.x, press.now.y - start.y) >= SLOP) {
      press.cards = hands.current?.lift(card) ?? [];
      press.ghost = makeGhost(root, press.cards, press.box.width);
    }
    // Browsers send one move a frame.
    paint();
  });
  on(root, "pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (press?.id === event.pointerId) end({ x: event.clientX, y: event.clientY });
  });
  // Or Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  on(root, "touchmove", (event) => {
    const scrolls = /** @type {Element} */ (event.target).closest(".scrolls");
    if (press && !scrolls && event.cancelable) event.preventDefault();
  });
  on(root, "pointercancel", () => end(null));
  on(window, "blur", () => end(null));
  on(window, "keydown", (event) => event.key === "Escape" && end(null));
  on(root, "contextmenu", (event) => press && event.preventDefault());
  // Screen readers and voice control click without a pointer.
  on(root, "click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const afterPointer = event.detail > 0 && event.timeStamp - releasedAt < 1000;
    if (afterPointer || !target.closest("[data-zone]")) return;
    hands.current?.tap(cardOf(event), centre(target));
  });
  return () => stop.abort();
}

/** @param {Element} element */
export function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
