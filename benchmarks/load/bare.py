"""The floor: a FastAPI socket that only parses a move and pushes a view to four players."""

import json
import sys
from collections import defaultdict

import uvicorn
from fastapi import FastAPI, WebSocket

app = FastAPI()
rooms = defaultdict(list)


@app.websocket("/{room}")
async def play(socket: WebSocket, room: str):
    await socket.accept()
    rooms[room].append(socket)
    await socket.send_text("{}")
    async for text in socket.iter_text():
        step = json.loads(text)["at"] + 1
        for seat, other in enumerate(rooms[room]):
            await other.send_text(json.dumps({"you": seat, "step": step, "padding": PADDING}))


if __name__ == "__main__":
    PADDING = "x" * int(sys.argv[2])
    options = {"ws": "websockets-sansio", "ws_per_message_deflate": False, "log_level": "error"}
    uvicorn.run(app, port=int(sys.argv[1]), **options)
