// Server-sent events, read with fetch because EventSource cannot send a token.

import { request } from "./api.js";
import { pause } from "./timing.js";

// The server writes at least every 10 seconds, so a longer silence is a dead connection.
const SILENCE_MS = 25_000;
// A browser gives all its tabs six connections to a server, so a hidden tab only looks in now and then.
const GLANCE_MS = 1500;
const REST_MS = 5000;
const NAP_MS = 1000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

function fieldsOf(block) {
  const fields = block.split("\n").map((line) => /^(\w+): ?(.*)$/s.exec(line));
  return Object.fromEntries(fields.filter(Boolean).map(([, name, value]) => [name, value]));
}

/** Reads one connection until it closes or falls silent, or the tab is hidden or shown. */
async function read(response, onEvent) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const close = () => reader.cancel().catch(() => {});
  document.addEventListener("visibilitychange", close);
  let timer;
  const setLimit = () => {
    clearTimeout(timer);
    timer = setTimeout(close, document.hidden ? GLANCE_MS : SILENCE_MS);
  };
  let unfinished = "";
  try {
    for (;;) {
      setLimit();
      const { value, done } = await reader.read().catch(() => ({ done: true }));
      if (done) return;
      const blocks = (unfinished + value).split("\n\n");
      unfinished = blocks.pop();
      blocks.map(fieldsOf).forEach(onEvent);
    }
  } finally {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", close);
  }
}

async function rest(failures, signal) {
  await pause(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures), signal);
  for (let rested = 0; document.hidden && rested < REST_MS; rested += NAP_MS) await pause(NAP_MS, signal);
}

/** Calls `onEvent(name, data)` until the stream's `end` or until `signal` aborts, and resumes after any break. */
export async function listen(path, { query, after, signal, onEvent, onConnection }) {
  let hasEnded = false;
  let failures = 0;
  const receive = ({ id, event, data }) => {
    after = id ?? after;
    hasEnded ||= event === "end";
    if (data) onEvent(event, JSON.parse(data));
  };
  while (!hasEnded && !signal.aborted) {
    try {
      const response = await request("GET", path, { query: { ...query, after }, signal });
      failures = 0;
      onConnection?.(true);
      await read(response, receive);
    } catch (problem) {
      if (!problem.isPassing) throw problem;
      failures += 1;
      onConnection?.(false);
    }
    await rest(failures, signal);
  }
}
