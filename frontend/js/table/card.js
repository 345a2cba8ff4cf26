/** One card on the page, and cards in words. */

import { Component, h } from "preact";
import { loadStyles } from "../assets.js";
import { list, loadTexts, t } from "../i18n.js";
import { index, rank, SIGNS, SUITS, suit } from "./cards.js";

await Promise.all([loadTexts("cards"), loadStyles("cards")]);

/** Each in a square from -10 to 10. @type {Record<string, string>} */
export const SUIT_SHAPES = {
  S: "M0-10C3-5.5 9-2.5 9 2.3 9 7 3.5 8 1 4.6Q1.3 8 3.6 10H-3.6Q-1.3 8-1 4.6C-3.5 8-9 7-9 2.3-9-2.5-3-5.5 0-10",
  H: "M0 9.7C-3 5-9.6 1-9.6-4.2-9.6-10.3-1.8-11 0-5 1.8-11 9.6-10.3 9.6-4.2 9.6 1 3 5 0 9.7",
  D: "M0-10.5Q3.5-4.6 8.3 0 3.5 4.6 0 10.5-3.5 4.6-8.3 0-3.5-4.6 0-10.5",
  C: "M-2.7-1.9A4.5 4.5 0 1 1 2.7-1.9 4.5 4.5 0 1 1 1 4Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4A4.5 4.5 0 1 1-2.7-1.9",
};

/** A suit sign that no font can turn into an emoji. @param {string} name */
export const sign = (name) =>
  h(
    "svg",
    { class: `sign suit-${name}`, viewBox: "-11 -11 22 22", "aria-hidden": true },
    h("path", { d: SUIT_SHAPES[name] }),
  );

/** Rank over suit, which reads best on a small card. @param {string} card */
const plainFace = (card) => [
  h("b", { class: card[0] === "1" ? "ten" : undefined }, index(card)),
  h("i", null),
];

/** "Queen of hearts". A number stays as it is printed, for voice control. @param {string} card */
export function cardName(card) {
  const name = rank(card) > 10 ? t(`cards.rank_${index(card)}`) : index(card);
  return t(`cards.of_${suit(card)}`, { rank: name }).replace(/[\u2068\u2069]/g, "");
}

/** Text whose spelled cards, such as `10♥`, are drawn for the eye and named for the ear.
 * @param {string} text */
export const withCards = (text) =>
  text.split(/((?:10|[2-9JQKA])[♠♥♦♣])/).map((part, at) => {
    if (at % 2 === 0) return part;
    const face = index(part) + SUITS[SIGNS.indexOf(suit(part))];
    return [
      h(
        "bdi",
        { class: "spelled", dir: "ltr", "aria-hidden": true },
        index(face),
        sign(suit(face)),
      ),
      h("span", { class: "sr-only" }, cardName(face)),
    ];
  });

/**
 * @typedef {object} CardProps
 * @property {string | null} card Null lies face down.
 * @property {(card: string) => import("preact").ComponentChildren} [face]
 * @property {"laid" | "new" | "drawn" | "hinted"} [mark]
 * @property {boolean} [selected] Makes the card a button, if given.
 * @property {number} [tabIndex]
 */

/** Renders only when it changes, since a tap on a full table touches one card in a hundred.
 * @extends {Component<CardProps>} */
export class Card extends Component {
  /** @param {CardProps} next */
  shouldComponentUpdate(next) {
    return Object.entries(next).some(([key, value]) => Reflect.get(this.props, key) !== value);
  }

  render() {
    const { card, face = plainFace, mark, selected, tabIndex } = this.props;
    if (!card) return h("span", { class: "card back", role: "img", "aria-label": t("cards.back") });
    return h(
      "span",
      {
        class: `card suit-${suit(card)} ${mark ?? ""}`,
        role: selected === undefined ? "img" : "button",
        "data-card": card,
        "aria-label": mark ? t(`cards.${mark}`, { card: cardName(card) }) : cardName(card),
        "aria-pressed": selected,
        tabIndex,
      },
      face(card),
    );
  }
}

/**
 * A still row of cards. It leaves `data-card` to the table, where each card shows only once.
 * @param {{cards: readonly string[], size?: number}} props `size` is a card's width in pixels.
 */
export function CardRow({ cards, size = 28 }) {
  return h(
    "span",
    {
      class: "card-row",
      role: "img",
      "aria-label": list(cards.map(cardName)) || t("cards.none"),
      style: { "--size": `${size}px` },
    },
    cards.map((card) => h("span", { class: `card suit-${suit(card)}` }, plainFace(card))),
  );
}
