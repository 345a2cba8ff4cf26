"""Rooms with a past, written through the real rules and log but with the cards chosen."""

import itertools
import time
from dataclasses import replace

from manipulation_rummy.db.tables import events
from manipulation_rummy.game.chance import Chance
from manipulation_rummy.game.commands import Play
from manipulation_rummy.game.events import Dealt, GameAbandoned, SeatingChanged
from manipulation_rummy.game.moment import Moment
from manipulation_rummy.game.seating import claims, roster
from manipulation_rummy.game.seating.seats import Seat, Seating
from manipulation_rummy.game.state import Room
from manipulation_rummy.game.turns import decide_move
from manipulation_rummy.players import devices
from manipulation_rummy.rooms.codes import new_code
from manipulation_rummy.rooms.storage import log
from manipulation_rummy.rooms.tables import rooms
from manipulation_rummy.rules.cards import DECK, RANKS, cards_of
from manipulation_rummy.rules.house_rules import Rules
from tests.support.tampering import engine_of

EASY_BOT = Seat("bot-1", "Bot 1", "easy")
HARD_BOT = Seat("bot-1", "Bot 1", "hard")


class Past:
    """Each write is a second after the last, unless `clock` is replaced."""

    def __init__(self, server):
        self.server = server
        self.engine = engine_of(server.db)
        self.clock = itertools.count(time.time() - 86_400)
        self._keys = {}

    def person(self, name):
        identity = devices.Identity.new()
        with self.engine.begin() as connection:
            devices.save(connection, identity, 0)
        self._keys[identity.ids[0]] = identity.key
        return Seat(identity.ids[0], name)

    def people(self, names="North East South"):
        return [self.person(name) for name in names.split()]

    def key(self, person):
        return person and self._keys[person.player]

    def room(self, *seats):
        return PastRoom(self, seats)

    def request(self, path, person=None, **query):
        return self.server.http("GET", f"/api/{path}", self.key(person), params=query or None)

    def get(self, path, person=None, **query):
        answer = self.request(path, person, **query)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def listed(self, path, person=None, **query):
        """The ids on every page."""
        page = self.get(path, person, **query)
        ids = [game["id"] for game in page["games"]]
        if page["next"]:
            ids += self.listed(path, person, **query | {"after": page["next"]})
        return ids

    def join_devices(self, owner, device):
        link = self.server.http("POST", "/api/me/transfers", self.key(owner)).json()["url"]
        token = {"token": link.partition("#")[2]}
        redeemed = self.server.http(
            "POST", "/api/me/transfers/redeem", self.key(device), json=token
        )
        assert redeemed.status_code == 200


class PastRoom:
    """A round is a hand for each seat, such as `[4, "KD 5C", "AH"]`.

    The seat with a number goes out by laying that many spades. The others are caught with theirs.
    """

    def __init__(self, past, seats):
        self.code = new_code()
        self._past, self._state, self._seq = past, Room(self.code), 0
        with past.engine.begin() as connection:
            row = {"code": self.code, "created_at": time.time(), "seating_seq": 0}
            connection.execute(rooms.insert(), row)
        self.seat(*seats)

    @property
    def game(self):
        return self._state.game

    def hand_over(self, index, claimant, host):
        """The host grants a claim on a seat."""
        wanted = self._state.seating.seats[index].player
        moment = Moment(Chance(), online={host}, present={host})
        self.write(
            *claims.claim_seat(self._state, [claimant.player], wanted, claimant.name, moment)
        )
        self.write(*claims.answer_claim(self._state, claimant.player, host, moment, accept=True))

    def seat(self, *seats):
        """Everyone gets up, and these sit down, through the room's roster as the server has it."""
        with self._past.engine.begin() as connection:
            entries = log.read_current(connection, self.code, 0) if self._seq else []
        stored = log.replay(Room(self.code), entries).seating
        self._seq = entries[-1].seq if entries else 0
        seating = Seating(owner=seats[0].player, roster=stored.roster)
        for seat in seats:
            if not seat.player.startswith("bot-"):
                seating = roster.enrolled(Room(self.code, seating), seat.player, seat.name)
            seating = replace(seating, seats=(*seating.seats, seat))
        self.write(SeatingChanged(seating))

    def lock(self):
        self.write(SeatingChanged(replace(self._state.seating, locked=True)))

    def leave(self, seat):
        seats = list(self._state.seating.seats)
        seats[seat] = replace(seats[seat], left=True, bot="normal")
        self.seat(*seats)

    def finished(self, *rounds, **rules):
        return self._play(rounds or [[3, "KD", "5C"]], Rules(rounds=len(rounds) or 1, **rules))

    def unfinished(self, *rounds, turn=0):
        """After these rounds another is dealt, unless `turn` is None."""
        game = self._play(rounds, Rules())
        if turn is not None:
            seats = len(self._state.seating.seats)
            hands = [DECK[seat * 7 : seat * 7 + 7] for seat in range(seats)]
            self._deal(game, Rules(), hands, turn, first=not rounds)
        return game

    def abandoned(self, *rounds):
        game = self.unfinished(*rounds)
        self.write(GameAbandoned())
        return game

    def _play(self, rounds, rules):
        game = Chance().game_id()
        for number, wanted in enumerate(rounds):
            out = next(seat for seat, hand in enumerate(wanted) if isinstance(hand, int))
            unused = list(cards_of(rules.for_players(len(wanted))))
            hands = [tuple(_take(unused, face) for face in _faces(hand)) for hand in wanted]
            self._deal(game, rules, hands, out, first=number == 0)
            play = Play(type="play", at=self._state.game.step, table=[list(hands[out])])
            self.write(*decide_move(self._state, play, out, "person"))
        return game

    def _deal(self, game, rules, hands, turn, *, first):
        before = self._state.game
        deck = cards_of(rules.for_players(len(hands)))
        self.write(
            Dealt(
                game=game,
                rules=rules,
                step=before.step + 1 if before else 1,
                dealer=(turn - 1) % len(hands),
                hands=tuple(hands),
                stock=tuple(card for card in deck if not any(card in hand for hand in hands)),
                scores=() if first else before.scores,
                moved_at=(None,) * len(hands),
            )
        )

    def write(self, *happened):
        at = next(self._past.clock)
        self._state, rows, work = log.prepare(self._state, self._seq, happened, at, None)
        self._seq += len(happened)
        with self._past.engine.begin() as connection:
            connection.execute(events.insert(), rows)
            work(connection)


def _faces(hand):
    return [f"{rank}S" for rank in RANKS[:hand]] if isinstance(hand, int) else hand.split()


def _take(unused, face):
    return unused.pop(next(index for index, card in enumerate(unused) if card[:-1] == face))
