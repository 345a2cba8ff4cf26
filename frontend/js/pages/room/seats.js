/** Questions about a room's seats: whose they are, and which can be asked for. */

import { load } from "../../browser/storage.js";
import { MOST_PLAYERS } from "../../game/server-rules.js";

/** @import {Me, RoomView, SeatView, View} from "../../game/wire.js" */

/** @param {RoomView} room */
export const takenSeats = (room) => room.seats.filter((seat) => !seat.left);

/** @param {RoomView} room */
export const isFull = (room) => takenSeats(room).length >= MOST_PLAYERS;

/** @param {View["game"]} game */
export const isUnderWay = (game) => game !== null && game.phase !== "game_over";

/**
 * A person may hold two seats, and `you` is only the one that they are at.
 * @type {(visit: {view: View, me: Me}, index: number) => boolean}
 */
export const isOwn = ({ view, me }, index) =>
  view.you !== null && (isHere(view, index) || me.ids.includes(view.room.seats[index].id));

/** Whether a seat is played on this device. @type {(view: View, index: number) => boolean} */
const isHere = ({ you, device }, index) => (device?.seats ?? [you]).includes(index);

/** @param {View} view */
export const isOwnTurn = (view) => view.game?.phase === "playing" && isHere(view, view.game.turn);

/**
 * Over days, being offline is no absence until the game has long waited for the player.
 * @type {(room: RoomView, seat: SeatView) => boolean}
 */
export const isAway = ({ rules }, seat) => !seat.online && (rules.pace === "live" || seat.overdue);

/** @param {SeatView} seat */
export const isPerson = (seat) => seat.bot_number === null && !seat.left;

/** @param {View} view */
export const claimableSeats = ({ room, unseated }) =>
  (unseated?.can_claim ?? []).map((index) => room.seats[index]);

/** The requests that this player can answer, but for those on their own seat.
 * @param {{view: View, me: Me}} visit */
export function answerable(visit) {
  const { room, you } = visit.view;
  const isHost = isOwn(visit, room.host);
  return room.claims.filter((claim) =>
    claim.to_anyone ? you !== null : isHost && !claim.to_holder,
  );
}

/** A seat of this device's that the host gave away, until its owner has let that be.
 * @param {{view: View, me: import("../../game/wire.js").Me}} props */
export const givenAway = ({ view, me }) =>
  view.room.given_away.find(
    ({ keeper, holder }) => me.ids.includes(keeper) && !load(`let-be.${holder}`, false),
  );
