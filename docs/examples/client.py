"""Play a short game against two bots: python client.py [SERVER_URL]"""

import json
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

from manipulation_rummy.solver import solve


def best_move(game):
    cards = [card for meld in game["table"] for card in meld] + game["hand"]
    table = [[card[:-1] for card in meld] for meld in game["table"]]
    faces = solve(table, [card[:-1] for card in game["hand"]])
    if faces is None:
        return {"type": "draw" if game["stock"] else "pass"}

    def take(face):  # Table cards come first in `cards`, so none is left behind for its twin.
        return cards.pop([card[:-1] for card in cards].index(face))

    return {"type": "play", "table": [[take(face) for face in meld] for meld in faces]}


server = sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000"
body = {"name": "Python", "rules": {"rounds": 2}, "bots": ["easy", "hard"], "start": True}
request = Request(f"{server}/api/rooms", json.dumps(body).encode())
request.add_header("Content-Type", "application/json")
room = json.load(urlopen(request))
print("Watch at", room["url"])

url = f"ws{server.removeprefix('http')}/api/rooms/{room['code']}/ws"
with connect(url, additional_headers={"Authorization": f"Bearer {room['key']}"}) as socket:
    answered = None
    for message in map(json.loads, socket):
        if message["type"] == "refused":
            sys.exit(message["message"])
        if message["type"] != "view" or (game := message["game"])["step"] == answered:
            continue
        answered = game["step"]
        if game["phase"] == "game_over":
            print("Totals:", game["totals"])
            break
        if game["phase"] == "round_over":
            socket.send(json.dumps({"type": "ready", "id": answered}))
        elif game["turn"] == message["you"]:
            socket.send(json.dumps({"id": answered, "at": answered, **best_move(game)}))
