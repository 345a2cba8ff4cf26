/** A player's turn against the server: the saved draft, the move in flight, live drafts, hints. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../browser/i18n.js";
import { load, save } from "../../../browser/storage.js";
import { begin, isChanged, rebase } from "../../../game/draft.js";
import { spellAll } from "../../../table/words.js";
import { explain } from "../../../ui/refusals.js";
import { showMore } from "./hints.js";

/** @import {Answer, Connection, Move} from "../../../server/connection.js" */
/** @import {Draft, Loss} from "../../../game/draft.js" */
/** @import {GameView} from "../../../game/wire.js" */
/** @import {Hint, Turn} from "./hints.js" */
/** @typedef {{deal: string, seat: number | null, step: number, draft: Draft}} SavedDraft */

const DRAFT_GAP_MS = 200;
const BLINK_MS = 80;
const SAVED_STEPS = 30;

/**
 * The arrangement in progress, which outlives new views and a reload, and is the same in every tab.
 * `losses` is what other turns have undone of it since the player last acted.
 * @param {string} code
 * @param {GameView} game
 * @param {number | null} seat A person who holds two has a draft for each.
 */
export function useDraft(code, game, seat) {
  const key = `draft.${code}`;
  // Tabs follow each other's edits alone. Each carries the plan over a move itself, to see the losses.
  const editKey = `edited.${code}`;
  const deal = `${game.id}/${game.round}`;
  const [, refresh] = useState({});
  const [editElsewhere, setEditElsewhere] = useState({});
  useEffect(() => {
    /** @param {StorageEvent} event */
    const follow = (event) => event.key?.endsWith(editKey) && setEditElsewhere(event);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  useEffect(() => {
    if (game.phase !== "playing") for (const each of [key, editKey]) save(each, null);
  }, [game.phase]);

  const loadSaved = () => load(key, /** @type {SavedDraft | null} */ (null));
  const bySeat = useMemo(() => {
    const saved = loadSaved();
    return new Map(saved?.deal === deal ? [[saved.seat, saved.draft]] : []);
  }, [deal, editElsewhere]);
  const kept = () => bySeat.get(seat) ?? begin([], []);
  const losses = useMemo(() => /** @type {Loss[]} */ ([]), [deal, seat, game.moved_at]);
  useMemo(() => {
    const opened = game.opened[seat ?? -1] ?? true;
    const { losses: more = [], ...next } = rebase(
      kept(),
      game.table,
      game.hand,
      game.rules,
      opened,
    );
    losses.push(...more);
    bySeat.set(seat, next);
  }, [bySeat, seat, game.step, `${game.hand}`]);

  /** @param {Draft} shown */
  function store(shown) {
    const draft = { ...shown, past: shown.past.slice(-SAVED_STEPS) };
    const matters = isChanged(draft) || draft.future.length;
    save(key, matters ? { deal, seat, step: game.step, draft } : null);
  }
  // What is saved follows the game, but a tab that lags behind it erases nothing.
  useLayoutEffect(() => {
    const saved = loadSaved();
    if (saved?.deal === deal && saved.seat === seat && saved.step < game.step) store(kept());
  }, [game.step, seat]);

  /** @param {Draft} next */
  function setDraft(next) {
    store(next);
    save(editKey, Math.random());
    bySeat.set(seat, next);
    losses.length = 0;
    refresh({});
  }
  return { draft: kept(), setDraft, losses };
}

/**
 * Shows the mover's draft to the others and the clock, a few times a second at most, and always its last state.
 * @param {Connection} connection
 * @param {GameView} game
 * @param {Draft | null} draft Null unless it is this player's turn and the line is up.
 * @param {string} audience Changes when someone arrives, who needs the draft too.
 */
export function useSharing(connection, game, draft, audience) {
  const sent = useRef({ time: 0, turn: -1 }).current;
  useEffect(() => {
    if (!draft || (!isChanged(draft) && sent.turn !== game.turn_began)) return;
    const timer = setTimeout(
      () => {
        Object.assign(sent, { time: performance.now(), turn: game.turn_began });
        connection.send({ type: "draft", at: game.step, table: draft.melds });
      },
      sent.time + DRAFT_GAP_MS - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [draft?.melds, game.step, audience]);
}

/**
 * The mover's draft, as the others see it.
 * @param {Connection} connection
 * @param {GameView} game
 * @param {boolean} visible False once the mover or this page is offline.
 */
export function useLiveDraft(connection, game, visible) {
  const [live, setLive] = useState(connection.newestDraft);
  useLayoutEffect(() => connection.on("draft", setLive), [connection]);
  useEffect(() => () => void (visible && setLive(null)), [visible]);
  const holds = visible && live?.seat === game.turn && live.at >= game.turn_began;
  return holds && live.table.join(" ") !== game.table.join(" ") ? live.table : undefined;
}

/** @type {(type: Move["type"], game: GameView) => boolean} */
export const endsTurn = (type, game) => type !== "draw" || game.drawn + 1 === game.rules.draws;

/**
 * Answers a try to draw or pass while there is a play. With hints off, only a second try names its
 * cards. It outlasts the screen, which a shared device's curtain may replace between two tries.
 * @param {string} savedAs
 * @param {GameView} game
 */
function playReminder(savedAs, { id, step, rules }) {
  const key = `reminder.${savedAs}.unsaved`;
  const moment = `${id}/${step}`;
  const last = load(key, { moment: "", text: "", cards: /** @type {string[]} */ ([]) });
  const given = last.moment === moment ? last : undefined;

  /** @param {string[]} play */
  function give(play) {
    const cards = rules.hints || given ? play : [];
    const text = cards.length
      ? t("play.can_play_cards", { cards: spellAll(cards, rules) })
      : t("play.can_play");
    save(key, { moment, text, cards });
    return text;
  }
  return { given, give };
}

/**
 * Sends moves, and keeps what was last said to the player until the game moves on.
 * @param {Connection} connection
 * @param {GameView} game
 * @param {{savedAs: string, onTurnEnd?: (answered: Promise<Answer>) => void}} options
 */
export function useMoves(connection, game, { savedAs, onTurnEnd }) {
  const [, refresh] = useState({});
  const [remark, setRemark] = useState({ at: -1, text: "" });
  const [soughtIn, setSoughtIn] = useState(-1);
  useEffect(() => connection.on("answeredAfterReload", () => refresh({})), [connection]);
  const step = useRef(0);
  step.current = game.step;

  /** @param {string} text */
  function say(text) {
    const next = { at: step.current, text };
    if (!text || text !== remark.text) return setRemark(next);
    // The same words blink, so that they are seen and heard again, and displace later ones.
    const blank = { ...next, text: " " };
    setRemark(blank);
    setTimeout(() => setRemark((now) => (now === blank ? next : now)), BLINK_MS);
  }

  const reminder = playReminder(savedAs, game);
  const waiting = connection.pendingMove();
  return {
    // The view that shows a move comes just before its answer.
    pending: waiting?.at === game.step ? waiting.type : null,
    busy: waiting !== null,
    /** Undefined until the player does something in this step. */
    remark: remark.at === game.step ? remark.text : reminder.given?.text,
    /** The cards of a play, for someone who tried to draw instead. */
    pointedOut: reminder.given?.cards ?? [],
    /** There is a plain play, or the server has drawn until there was some play. */
    hasPlay: Boolean(game.plain_play) || (soughtIn === game.turn_began && game.stock > 0),
    say,
    /** @param {Move} command */
    async send(command) {
      if (command.type !== "play" && game.plain_play) return say(reminder.give(game.plain_play));
      const answered = connection.send(command);
      say("");
      if (endsTurn(command.type, game)) onTurnEnd?.(answered);
      const answer = await answered;
      refresh({});
      if (answer.type === "refused" && answer.code === "play_exists")
        say(reminder.give(/** @type {string[]} */ (answer.details?.cards ?? [])));
      else if (answer.type === "refused") say(explain(answer));
      else if (command.type === "draw" && command.until_play) {
        setSoughtIn(game.turn_began);
        if (step.current === command.at) say(t("play.nothing_drawn"));
      }
    },
  };
}

/**
 * What the hint points at, and `next` to show more of it.
 * @param {Connection} connection
 * @param {boolean} connected
 * @param {Omit<Turn, "hint">} now
 */
export function useHint(connection, connected, now) {
  const hint = useMemo(() => /** @type {Hint} */ ({}), [now.game.id, now.game.step]);
  const turn = useRef({ ...now, hint });
  turn.current = { ...now, hint };
  function next() {
    if (!connected && !hint.given) return now.say(t("common.offline"));
    showMore(connection, turn);
  }
  return { ...hint.shown, next };
}
