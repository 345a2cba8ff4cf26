/** A game and its best turn, in words. */

import { t, textFor } from "../../browser/i18n.js";
import { gameName } from "../../rules/sentences.js";
import { playerName } from "../../ui/player-name.js";

/** @import {BestTurn as Turn, Rules} from "../../game/wire.js" */
/** @typedef {readonly {name: string, bot_number: number | null}[]} Players */

/** "Vatikan · 7 rounds". @param {Rules} rules @param {number} count */
export const gameLine = (rules, count) => t("highlights.game", { game: gameName(rules), count });

/** @type {(turn: Turn, rules: Rules, seats: Players) => string} */
export const turnText = ({ seat, round, cards }, rules, seats) =>
  textFor(rules, "highlights.laid", { name: playerName(seats[seat]), count: cards.length, round });
