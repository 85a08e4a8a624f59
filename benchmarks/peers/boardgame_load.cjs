// Plays the 3×3 game, and prints the latencies as JSON. Arguments: port, clients, matches for each.
// As on our side, a client holds both seats, and creating, joining and connecting are not timed.
const { io } = require("socket.io-client");

const [port, clients, matchesEach] = process.argv.slice(2).map(Number);
const url = `http://127.0.0.1:${port}`;
const times = (count, make) => Array.from({ length: count }, make);
const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/grid${path}`, request)).json();
}

async function newMatch() {
  const { matchID } = await post("/create", { numPlayers: 2 });
  const credentials = [];
  for (const playerID of ["0", "1"]) {
    credentials.push((await post(`/${matchID}/join`, { playerID, playerName: playerID })).playerCredentials);
  }
  const socket = io(`${url}/grid`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", credentials[0], 2);
  await next(socket, "sync");
  return { matchID, credentials, socket };
}

async function play({ matchID, credentials, socket }, latencies) {
  for (let cell = 0; cell < 9; cell++) {
    const playerID = String(cell % 2);
    const payload = { type: "mark", args: [cell], playerID, credentials: credentials[cell % 2] };
    const started = performance.now();
    socket.emit("update", { type: "MAKE_MOVE", payload }, cell, matchID, playerID);
    await next(socket, "update");
    latencies.push(performance.now() - started);
  }
}

async function main() {
  const hands = times(clients, () => []);
  await Promise.all(hands.map(async (matches) => {
    while (matches.length < matchesEach) matches.push(await newMatch());
  }));
  const latencies = [];
  const started = performance.now();
  await Promise.all(hands.map(async (matches) => {
    for (const match of matches) await play(match, latencies);
  }));
  const report = JSON.stringify({ latencies, seconds: (performance.now() - started) / 1000 });
  process.stdout.write(report, () => process.exit(0));
}

main();
