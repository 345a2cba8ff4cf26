// A trivial four-player boardgame.io game: node server.cjs PORT VIEW_BYTES [FLAT_FILE_FOLDER]
const { FlatFile, Server } = require("boardgame.io/server");

const [port, viewBytes, dir] = process.argv.slice(2);

const game = {
  name: "trivial",
  setup: () => ({ count: 0, padding: "x".repeat(Number(viewBytes)) }),
  moves: {
    count: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

const server = Server({ games: [game], origins: false, db: dir && new FlatFile({ dir }) });
// Its own `run` would listen on every interface.
server.db.connect();
server.app.listen(Number(port), "127.0.0.1");
