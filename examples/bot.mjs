#!/usr/bin/env node
// Takes invitations and plays any game at random: MENAGERIE_TOKEN=... node examples/bot.mjs
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const API = `${process.env.MENAGERIE_URL ?? "http://127.0.0.1:8000"}/api/v1`;
const HEADERS = { Authorization: `Bearer ${process.env.MENAGERIE_TOKEN}`, "Content-Type": "application/json" };

// The answer, or undefined if refused. Each retry has the same key, so a POST takes effect only once.
async function call(path, body) {
  const headers = { ...HEADERS, "Idempotency-Key": randomUUID() };
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (;;) {
    try {
      const response = await fetch(API + path, { ...request, signal: AbortSignal.timeout(30_000) });
      const text = await response.text();
      if (response.ok) return JSON.parse(text);
      if (response.status < 500 && response.status !== 429) return console.log(path, text);
      await sleep(1000 * (response.headers.get("Retry-After") ?? 1));
    } catch {
      await sleep(1000);
    }
  }
}

async function react({ type, match: id, seat, tournament, entrant }) {
  const path = `/matches/${id}`;
  if (type === "invited") await call(`${path}/seats/${seat}`, { entropy: randomUUID() });
  if (type === "tournament_invited") await call(`/tournaments/${tournament}/entrants/${entrant}`, {});
  if (type === "takeback_offered") await call(`${path}/commands`, { seat, command: { type: "decline_takeback" } });
  if (type === "your_turn") {
    const match = await call(`${path}?seat=${seat}`);
    if (!match?.legal.length) return;
    const move = match.legal[randomInt(match.legal.length)]; // A better bot would look at match.view.
    const after = await call(`${path}/commands`, { seat, command: move.command, expected_version: match.version });
    if (after) console.log(`${id} ${after.version} ${move.label}`);
  }
}

async function follow() {
  const response = await fetch(`${API}/me/stream?tournaments=true`, { headers: HEADERS });
  let unfinished = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) await react(JSON.parse(line.slice(5)));
  }
}

// A new stream opens with all that awaits us, so nothing is missed while we are cut off.
while (await call("/me")) {
  await follow().catch((error) => console.error(`The stream broke: ${error.message}`));
  await sleep(1000);
}
console.error("Set MENAGERIE_TOKEN to a valid token. POST /api/v1/players gives one.");
process.exitCode = 1;
