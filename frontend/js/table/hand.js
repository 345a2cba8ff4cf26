/** The order of a hand: by suit, by rank, or as its player left it. */

import { useEffect, useState } from "preact/hooks";
import { load, save } from "../saved.js";
import { byRank, bySuit } from "./cards.js";

/** @typedef {"suit" | "rank" | "own"} Sorting */
/** @type {Record<Sorting, Sorting>} */
const NEXT = { suit: "rank", rank: "own", own: "suit" };

/**
 * @param {string[]} hand
 * @param {string} [key] Where the player's own order is saved.
 */
export function useHandOrder(hand, key) {
  const [sorting, setSorting] = useState(() => load("sorting", /** @type {Sorting} */ ("suit")));
  const [own, setOwn] = useState(() => (key ? load(key, hand) : hand));
  const mine = [...new Set([...own.filter((card) => hand.includes(card)), ...hand])];
  const order = sorting === "own" ? mine : sorting === "rank" ? byRank(hand) : bySuit(hand);

  useEffect(() => {
    setOwn(mine);
    if (!key) return;
    save(key, mine);
    save("sorting", sorting);
  }, [`${mine}`, sorting]);

  return {
    order,
    sorting,
    sortNext() {
      setSorting(NEXT[sorting]);
      return NEXT[sorting];
    },
    /** @param {string[]} cards @param {string} [before] Without it, the cards go last. */
    put(cards, before) {
      const rest = order.filter((card) => !cards.includes(card));
      const at = before ? rest.indexOf(before) : rest.length;
      const next = [
        ...rest.slice(0, at),
        ...order.filter((card) => cards.includes(card)),
        ...rest.slice(at),
      ];
      if (`${next}` === `${order}`) return;
      setOwn(next);
      setSorting("own");
    },
  };
}
