// Keeps one match, its log and its picture up to date, at the step and through the eyes that were asked for.

import { get, getAll, getText, post, randomHex } from "../client/api.js";
import { listen } from "../client/stream.js";
import { coalesced, pause } from "../client/timing.js";

const RETRY_MS = 2000;

export const isOver = (match) => ["finished", "aborted"].includes(match.status);

/** The seats whose decisions the caller is making. */
export const playedSeats = (match) =>
  match.status === "playing" ? match.you.filter((seat) => !match.seats[seat].quit) : [];

/** The values of `seat` that the server allows the caller. */
export function allowedEyes(match) {
  const seats = isOver(match) ? match.seats.map(({ seat }) => seat) : match.you;
  return [...seats.map(String), "spectator", ...(isOver(match) ? ["all"] : [])];
}

/**
 * After each change `onChange` gets a state:
 * `match` as it stands now, read at the time `readAt`; `at`, the step being looked at, or null for the latest;
 * `then`, the match at that step; `viewer`, whose eyes, and `eyes`, the same if they were chosen;
 * and that viewer's `entries` and `picture`.
 */
export class Follower {
  #logs = new Map();
  #eyes = null;
  #eyesOfMatch = null;
  #announced = 0;
  #readAt = Date.now();
  #signal;
  #onChange;
  #onConnection;
  #sync = coalesced(() => this.#loadOrRetry());

  constructor(match, { signal, onChange, onConnection }) {
    this.match = match;
    this.path = `/matches/${match.id}`;
    this.at = null;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#onConnection = onConnection;
  }

  start({ at, eyes }) {
    const onEvent = (name, data) => name === "entry" && data.seq > this.match.version && this.catchUp(data.seq);
    if (!isOver(this.match)) {
      listen(`${this.path}/stream`, {
        after: this.match.version,
        signal: this.#signal,
        onEvent,
        onConnection: this.#onConnection,
      });
    }
    this.#eyes = eyes;
    return this.goTo(at);
  }

  /** The last step, and null, both mean to follow the match as it goes on. */
  goTo(step) {
    this.at = step === null || step >= this.match.version ? null : Math.max(0, step);
    return this.#sync();
  }

  lookThrough(eyes) {
    this.#eyes = eyes;
    return this.#sync();
  }

  /** Reads the match again, which is known to have reached `version`. */
  catchUp(version) {
    this.#announced = Math.max(this.#announced, version);
    return this.#sync();
  }

  /** `decidedAt` is the version that the player was looking at. */
  async send(seat, command, decidedAt) {
    const eyes = this.#eyes;
    const body = { seat, command, expected_version: decidedAt, entropy: this.#entropy() };
    this.#take(await post(`${this.path}/commands`, body, { seat: eyes }), eyes);
    await this.goTo(null);
  }

  async join(seat) {
    const body = { entropy: this.#entropy(), accept_seeded: this.match.seeded };
    this.#take(await post(`${this.path}/seats/${seat}`, body), null);
    await this.lookThrough(null);
  }

  /** A seeded match promises the same dice for the same commands, which entropy would undo. */
  #entropy() {
    return this.match.seeded ? undefined : randomHex();
  }

  /** Answers may overtake each other. */
  #take(match, eyes) {
    if (match.version < this.match.version) return;
    this.match = match;
    this.#eyesOfMatch = eyes;
    this.#readAt = Date.now();
  }

  async #entries(viewer, version) {
    if (!this.#logs.has(viewer)) this.#logs.set(viewer, []);
    const entries = this.#logs.get(viewer);
    if (entries.length < version) {
      const more = await getAll(`${this.path}/log`, { seat: viewer, after: entries.length }, this.#signal);
      for (const entry of more) if (entry.seq <= version) entries.push(entry);
    }
    return entries;
  }

  async #load() {
    if (!allowedEyes(this.match).includes(this.#eyes)) this.#eyes = null;
    const eyes = this.#eyes;
    if (this.#announced > this.match.version || eyes !== this.#eyesOfMatch) {
      this.#take(await get(this.path, { seat: eyes }, this.#signal), eyes);
    }
    const [{ match, at }, readAt] = [this, this.#readAt];
    const viewer = eyes ?? (isOver(match) && !match.you.length ? "all" : String(match.viewer));
    const step = { seat: viewer, at: at ?? match.version };
    const [entries, picture, then] = await Promise.all([
      this.#entries(viewer, match.version),
      getText(`${this.path}/board.svg`, step, this.#signal),
      at === null ? match : get(this.path, step, this.#signal),
    ]);
    if (!this.#signal.aborted) this.#onChange({ match, readAt, at, then, eyes, viewer, entries, picture });
  }

  async #loadOrRetry() {
    try {
      await this.#load();
      this.#onConnection(true);
    } catch (problem) {
      if (!problem.isPassing) throw problem;
      this.#onConnection(false);
      pause(RETRY_MS, this.#signal).then(this.#sync);
    }
  }
}
