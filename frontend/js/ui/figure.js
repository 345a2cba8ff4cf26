/** Each seat's colour and figure. */

import { h } from "preact";

/** A colour and a drawing for each seat: cat, fish, tulip, tree, butterfly, boat, bird and bolt. */
export const FIGURES = [
  ["#ffd166", "M6 5l4 3h4l4-3v8a6 5.5 0 01-12 0zm3.5 6a1 1.5 0 10.01 0m5 0a1 1.5 0 10.01 0"],
  ["#7cc4ff", "M4 8l4 3q7-9 13 1-6 10-13 1l-4 3zm12 2a1 1 0 10.01 0"],
  ["#ff9580", "M7 5l3 3 2-4 2 4 3-3q1 8-4 9v3l5-2q-1 5-6 5t-6-5l5 2v-3Q6 13 7 5"],
  ["#8fe08f", "M12 3l5 7h-2l4 7h-6v3h-2v-3H5l4-7H7z"],
  ["#c9a8ff", "M12 10C5 0 1 11 8 13c-5 5 2 8 4 2 2 6 9 3 4-2 7-2 3-13-4-3"],
  ["#e8e8e8", "M13 3l6 11h-6zm-2 4v7H6zM4 15h16l-4 4H8z"],
  ["#ff9ad9", "M4 9l8 2c-1-6 6-7 6-3l3 1-3 2c1 10-13 10-14-2"],
  ["#5fe0d8", "M14 3l-1 7h5l-8 11 1-7H6z"],
];
export const FIGURE_INK = "#14302a";
const DISC = "M12 .5a11.5 11.5 0 10.01 0";
const SQUARE = "M5 1h14q4 0 4 4v14q0 4-4 4H5q-4 0-4-4V5q0-4 4-4";

/**
 * A bot's figure stands on a square, and a person's on a disc.
 * @param {{bot_number?: number | null}} [player]
 */
export const badgeOf = (player) => (player?.bot_number ? SQUARE : DISC);

/** @param {number} seat @param {{bot_number?: number | null}} [player] */
export function figureShapes(seat, player) {
  const [fill, d] = FIGURES[seat % FIGURES.length];
  return [
    h("path", { d: badgeOf(player), fill, stroke: FIGURE_INK }),
    h("path", { d, fill: FIGURE_INK }),
  ];
}

/**
 * A seat's colour and figure. It always stands beside a name, so screen readers skip it.
 * @param {{seat: number, player?: {bot_number?: number | null}}} props
 */
export const Figure = ({ seat, player }) =>
  h(
    "svg",
    { class: "figure", viewBox: "0 0 24 24", "aria-hidden": true },
    figureShapes(seat, player),
  );
