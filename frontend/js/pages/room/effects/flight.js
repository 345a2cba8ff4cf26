/** A drawn card's flight from the stock. */

import { centre } from "../../../table/cards/card.js";

export const FLIGHT_MS = 320;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A card leaves the stock face down. @param {Element} to @param {number} delay */
export function fly(to, delay) {
  const stock = /** @type {Element} */ (document.querySelector(".stock"));
  const [start, end] = [centre(stock), centre(to)];
  const card = stock.appendChild(document.createElement("i"));
  const flight = card.animate(
    { transform: ["none", `translate(${end.x - start.x}px,${end.y - start.y}px)`] },
    { id: "glide", duration: FLIGHT_MS, delay, easing: "ease-out" },
  );
  flight.onfinish = () => card.remove();
  return flight;
}
