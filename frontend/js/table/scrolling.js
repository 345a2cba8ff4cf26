/**
 * A table or hand that scrolls: what the page points at comes into view, the edges show that more
 * lies beyond them, and a drag at an edge scrolls.
 */

import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "./scrolling.css";

/** @typedef {ReturnType<typeof axisOf>} Axis */

/** Room for an outline, a tag and the edge's own shade. */
const MARGIN_PX = 22;
/** A player who has just scrolled is reading, and is not pulled away by the others' moves. */
const READING_MS = 3000;
const EDGE_PX = 32;
/** A drag that only crosses an edge, as from the hand to the table, scrolls nothing. */
const DWELL_MS = 220;
const PIXELS_A_MS = 0.35;
/** How much of a zone a tap on an arrow scrolls. */
const PAGE = 0.7;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const gently = () => (reducedMotion.matches ? "instant" : "smooth");

/** A zone, measured along the way that it scrolls. @param {HTMLElement} zone @param {boolean} [sideways] */
function axisOf(zone, sideways) {
  const length = sideways ? zone.clientWidth : zone.clientHeight;
  return {
    length,
    at: sideways ? zone.scrollLeft : zone.scrollTop,
    end: (sideways ? zone.scrollWidth : zone.scrollHeight) - length,
    /** @param {number} to @param {ScrollBehavior} [behavior] */
    scroll: (to, behavior) => zone.scrollTo({ [sideways ? "left" : "top"]: to, behavior }),
    /** The least and the greatest scroll that show an element. Offsets ignore a glide, as they should.
     * @param {HTMLElement} element */
    range(element) {
      const part = /** @type {HTMLElement} */ (element.closest(".meld") ?? element);
      const start = sideways ? part.offsetLeft : part.offsetTop;
      const size = sideways ? part.offsetWidth : part.offsetHeight;
      const padding = Number.parseFloat(
        getComputedStyle(zone)[sideways ? "paddingLeft" : "paddingTop"],
      );
      const margin = Math.min(MARGIN_PX, (length - size) / 2);
      return [start + padding + size + margin - length, start + padding - margin];
    },
  };
}

/** @param {Element} zone @param {string} selector @returns {HTMLElement[]} */
const all = (zone, selector) => Array.from(zone.querySelectorAll(selector));

/** The cards of a meld, or one card. @param {HTMLElement} element */
const nameOf = (element) =>
  element.dataset.card ?? `${all(element, ".card").map((card) => card.dataset.card)}`;

/** Scrolls as little as shows the first element, and as many of the others as fit with it.
 * @param {Axis} axis @param {HTMLElement[]} elements @param {ScrollBehavior} behavior */
function reveal(axis, elements, behavior = gently()) {
  let [least, most] = [-Infinity, Infinity];
  for (const [from, to] of elements.map(axis.range)) {
    if (from <= most && to >= least) [least, most] = [Math.max(least, from), Math.min(most, to)];
  }
  const to = Math.max(least, Math.min(axis.at, most));
  if (to !== axis.at) axis.scroll(to, behavior);
}

/**
 * What the page points at, the most pressing first. A key tells whether it is news.
 * @param {HTMLElement} zone
 * @param {Axis} axis
 * @returns {{element: HTMLElement, key: string}[]}
 */
function pointedAt(zone, axis) {
  const selection = all(zone.closest(".table") ?? zone, '[data-card][aria-pressed="true"]');
  /** @param {HTMLElement} element */
  function distance(element) {
    const [from, to] = axis.range(element);
    return Math.max(0, from - axis.at, axis.at - to);
  }
  /** @param {string} selector */
  const nearestFirst = (selector) =>
    all(zone, selector)
      .map((element) => ({ element, distance: distance(element) }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ element }) => element);

  // One place for the selection is enough. Three cards that fit nowhere are meant as a new meld.
  const [place] = [
    ...nearestFirst('[data-lit="fits"]'),
    ...nearestFirst('[data-lit="near"]'),
    ...(selection.length > 2 ? all(zone, ".spare") : []),
  ];
  // The focused card is news again when it has gone to another meld.
  const marked = [
    "[data-pointed]",
    ":focus-visible",
    ".meld:has(:focus-visible)",
    ".hinted",
    ".outlined",
    ".laid",
    ".drawn",
  ];
  return [
    ...marked.flatMap((selector) =>
      nearestFirst(selector).map((element) => ({ element, key: selector + nameOf(element) })),
    ),
    ...(place ? [{ element: place, key: `place for ${selection.map(nameOf)}` }] : []),
    // The status line speaks of the first unfinished meld. Any other is news when it changes.
    ...[".new", ".unfinished", ".meld"].flatMap((selector) =>
      (selector === ".unfinished" ? all(zone, selector).slice(0, 1) : nearestFirst(selector)).map(
        (element) => ({ element, key: selector + nameOf(element) }),
      ),
    ),
  ];
}

/**
 * Listens for as long as a component is on the page.
 * @param {() => EventTarget | null} target
 * @param {Record<string, (event: any) => void>} listeners Those of the first render.
 */
function useListeners(target, listeners) {
  useEffect(() => {
    const stop = new AbortController();
    for (const [type, listener] of Object.entries(listeners))
      target()?.addEventListener(type, listener, { passive: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}

/** Brings into view whatever the page has begun to point at. Returns a way to say that the player scrolls.
 * @param {HTMLElement} zone @param {boolean | undefined} sideways @param {boolean} dragging */
function useReveal(zone, sideways, dragging) {
  const last = useRef({ keys: new Set(), size: "", scrolledAt: -Infinity }).current;
  const scrolled = () => Object.assign(last, { scrolledAt: performance.now() });
  const acted = () => Object.assign(last, { scrolledAt: -Infinity });
  useListeners(() => zone, { wheel: scrolled, pointercancel: scrolled });
  useListeners(() => zone.closest(".table"), {
    pointerup: acted,
    keydown: acted,
    /** Finish, pressed too early, names an unfinished meld. @param {Event} event */
    click({ target }) {
      if (target instanceof Element && target.closest('[data-action="play"]'))
        reveal(axisOf(zone, sideways), all(zone, ".unfinished"));
    },
  });

  useEffect(() => {
    const axis = axisOf(zone, sideways);
    const pointed = pointedAt(zone, axis);
    const size = `${zone.offsetWidth} ${zone.offsetHeight}`;
    const anew = size !== last.size;
    const news = pointed.filter(({ key }) =>
      anew ? !key.startsWith(".meld") : !last.keys.has(key),
    );
    Object.assign(last, { keys: new Set(pointed.map(({ key }) => key)), size });
    if (dragging || !news.length || performance.now() - last.scrolledAt < READING_MS) return;
    // Cards that are being picked here stay in sight, as the next one often lies beside them.
    const picked = all(zone, '[aria-pressed="true"]').filter((card) => {
      const [from, to] = axis.range(card);
      return !sideways && from - MARGIN_PX * 2 <= axis.at && axis.at <= to + MARGIN_PX * 2;
    });
    const elements = [...picked, ...news.map(({ element }) => element)];
    reveal(axis, elements, anew ? "instant" : undefined);
  });
  return scrolled;
}

/** Scrolls while dragged cards are held at an edge, or just past it.
 * @param {HTMLElement} zone @param {boolean | undefined} sideways @param {boolean} dragging */
function useEdgeScroll(zone, sideways, dragging) {
  const pointer = useRef({ clientX: Number.NaN, clientY: Number.NaN });
  useListeners(() => zone.closest(".table"), {
    /** @param {PointerEvent} event */
    pointermove(event) {
      pointer.current = event;
    },
  });

  /** -1 at the first edge, 1 at the last, and 0 elsewhere. */
  function direction() {
    const { left, right, top, bottom } = zone.getBoundingClientRect();
    const { clientX: x, clientY: y } = pointer.current;
    const [along, start, end] = sideways ? [x, left, right] : [y, top, bottom];
    const isBeside = sideways ? y < top || y > bottom : x < left || x > right;
    if (isBeside || along < start - EDGE_PX || along > end + EDGE_PX) return 0;
    const edge = Math.min(EDGE_PX, (end - start) / 6);
    return Number(along > end - edge) - Number(along < start + edge);
  }

  useEffect(() => {
    if (!dragging) return;
    let [before, arrivedAt] = [performance.now(), performance.now()];
    let frame = requestAnimationFrame(function step(now) {
      const way = direction();
      if (!way) arrivedAt = now;
      if (now - arrivedAt > DWELL_MS) {
        const axis = axisOf(zone, sideways);
        axis.scroll(axis.at + way * (now - before) * PIXELS_A_MS);
      }
      before = now;
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [dragging]);
}

/** What lies beyond each edge: nothing, more cards, or some that the page points at.
 * @param {HTMLElement} zone @param {boolean} [sideways] */
function beyondEdges(zone, sideways) {
  const { at, end, range } = axisOf(zone, sideways);
  const lit = all(zone, "[data-lit], .hinted, .outlined, .unfinished, .drawn").map(range);
  return [
    at < 2 ? "" : lit.some(([, to]) => at > to + MARGIN_PX * 2) ? "lit" : "more",
    at > end - 2 ? "" : lit.some(([from]) => at < from - MARGIN_PX * 2) ? "lit" : "more",
  ];
}

/** @param {{zone: {current: HTMLElement | null}, sideways?: boolean, dragging: boolean}} props */
export function Scrolling({ zone: { current }, sideways, dragging }) {
  const zone = /** @type {HTMLElement} */ (current);
  const onScroll = useReveal(zone, sideways, dragging);
  useEdgeScroll(zone, sideways, dragging);
  return h(Edges, { zone, sideways, onScroll });
}

/** @param {{zone: HTMLElement, sideways?: boolean, onScroll: () => void}} props */
function Edges({ zone, sideways, onScroll }) {
  const [edges, setEdges] = useState(["", ""]);
  function look() {
    const next = beyondEdges(zone, sideways);
    setEdges((old) => (`${old}` === `${next}` ? old : next));
  }
  useListeners(() => zone, { scroll: look });
  useEffect(look);
  /** @param {1 | -1} way */
  function turnPage(way) {
    const { at, length, scroll } = axisOf(zone, sideways);
    onScroll();
    scroll(at + way * length * PAGE, gently());
  }
  const finger = useRef(0);
  /** A swipe that starts on an arrow never reaches the zone below. @param {TouchEvent} event */
  function followFinger({ type, targetTouches: [touch] }) {
    const { at, scroll } = axisOf(zone, sideways);
    const now = sideways ? touch.clientX : touch.clientY;
    if (type === "touchmove") scroll(at + finger.current - now, "instant");
    finger.current = now;
    onScroll();
  }
  return h(
    "div",
    { class: sideways ? "edges sideways" : "edges", "aria-hidden": true },
    edges.map((beyond, at) => {
      const onClick = () => turnPage(at ? 1 : -1);
      const arrow = h("b", { onClick, onTouchStart: followFinger, onTouchMove: followFinger });
      return h("i", { "data-beyond": beyond || undefined }, arrow);
    }),
  );
}
