#!/usr/bin/env node
// Checks an archive's commitment, pack, hash chain, dice and signature, from docs/log.md alone.
// It knows no game's rules: `menagerie verify` checks those too.
//
//   node examples/verify.mjs FILE [PUBLIC_KEY]      exit 0 good, 1 bad, 2 unreadable

import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";

class Bad extends Error {}

function demand(holds, complaint) {
  if (!holds) throw new Bad(complaint);
}

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(",")}}`;
}

const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const hmac = (seed, text) => createHmac("sha256", seed).update(text).digest();

function* words(seed, { seq, entropy }) {
  for (let block = 0; ; block++) {
    const bytes = hmac(seed, `chance:${seq}:${block}:${entropy}`);
    for (let offset = 0; offset < 32; offset += 4) yield bytes.readUInt32BE(offset);
  }
}

function below(n, stream) {
  for (;;) {
    const word = stream.next().value;
    if (word < 2 ** 32 - (2 ** 32 % n)) return word % n;
  }
}

function checkEntry(entry, seq, seed, previous) {
  const { hash, ...fields } = entry ?? {};
  demand(fields.seq === seq, `entry ${seq} is out of place`);
  const due = hmac(seed, `entry:${previous}:${canonical(fields)}`).toString("hex");
  demand(hash === due, `entry ${seq} has the wrong hash`);
  const stream = words(seed, entry);
  for (const [n, result] of entry.draws) {
    demand(n >= 1 && n <= 2 ** 32 && below(n, stream) === result, `entry ${seq} has a draw that is not the seed's`);
  }
  return hash;
}

// Only a client may bring new entropy. A server that could would be picking its own dice.
function checkEntropy(entries, seating) {
  const isServers = seating.map(({ kind }) => kind === "bot");
  entries.forEach(({ seq, seat, entropy, events }, index) => {
    const isRepeated = entropy === (entries[index - 1]?.entropy ?? "");
    demand(isRepeated || (seat !== null && !isServers[seat]), `entry ${seq} has entropy that no client sent`);
    for (const event of events) if (event.type === "seat_quit") isServers[event.seat] = true;
  });
}

function isSigned({ public_key, value }, lastHash) {
  const x = Buffer.from(public_key, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  return verify(null, Buffer.from(`menagerie-archive:${lastHash}`), key, Buffer.from(value, "hex"));
}

function check({ header, pack, server_seed, entries, signature }, demandedKey) {
  if (header?.format !== 1 || !Array.isArray(entries)) throw new Error("it is not an archive of format 1");
  const seed = Buffer.from(server_seed, "hex");
  demand(sha256(seed) === header.commitment, "the seed is not the one committed to");
  demand(sha256(canonical(pack)) === header.pack, "the pack is not the one in the header");
  let hash = sha256(canonical(header));
  entries.forEach((entry, index) => (hash = checkEntry(entry, index + 1, seed, hash)));
  checkEntropy(entries, header.seating);
  demand(entries.at(-1)?.events.at(-1)?.type === "match_ended", `entry ${entries.length + 1} is missing`);
  demand(!signature || isSigned(signature, hash), "the signature is not for this log");
  demand(!demandedKey || signature?.public_key === demandedKey.toLowerCase(), "it is not signed by that key");
  return `${entries.length} entries, ${signature ? `signed by ${signature.public_key}` : "origin unproven"}`;
}

function readText(file) {
  const bytes = readFileSync(file);
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", { fatal: true }).decode(bytes);
}

const [file, demandedKey] = process.argv.slice(2);
try {
  if (!file) throw new Error("usage: verify.mjs FILE [PUBLIC_KEY]");
  console.log(`good: ${check(JSON.parse(readText(file)), demandedKey)}`);
} catch (error) {
  console.error(`${error instanceof Bad ? "bad" : "unreadable"}: ${error.message}`);
  process.exitCode = error instanceof Bad ? 1 : 2;
}
