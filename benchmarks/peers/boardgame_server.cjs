// A 3×3 game on boardgame.io, stored in PostgreSQL. Arguments: port, database URL.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, databaseUrl] = process.argv.slice(2);

const grid = {
  name: "grid",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf: ({ G }) => (G.cells.includes(null) ? undefined : { draw: true }),
};

const server = Server({ games: [grid], db: new PostgresStore(databaseUrl, { logging: false }), origins: [] });
// It has no setting for the address to listen on.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port));
