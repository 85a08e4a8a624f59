// What a log says about its own entries: which are moves, which were taken back, and what is new to a seat.

const TABLE_EVENT = /^(seat_|takeback_|taken_back$|match_|clocks_credited$)/;

/** A move of the game, as against joining, resigning or talk of a takeback. */
export const isMove = ({ events }) => !TABLE_EVENT.test(events[0]?.type ?? "");

/** The `seq` of each move that was taken back. */
export function undone(entries) {
  const seqs = new Set();
  for (const { seq, events } of entries) {
    const back = events.find((event) => event.type === "taken_back");
    for (const entry of back ? entries.slice(back.to_seq, seq).filter(isMove) : []) seqs.add(entry.seq);
  }
  return seqs;
}

/** The moves after a step that still stand. */
export function movesAfter(entries, step) {
  const gone = undone(entries);
  return entries.slice(step).filter((entry) => isMove(entry) && !gone.has(entry.seq));
}

/** The step of the viewer's last move, or undefined if they have made none. */
export const lastOwnMove = ({ entries, viewer }) =>
  movesAfter(entries, 0).findLast(({ seat }) => String(seat) === viewer)?.seq;

/** The step from which the match is news to a player: their last move, or else the start. Null for anyone else. */
export function newsFrom(state) {
  if (state.match.status !== "playing" || !state.match.you.includes(Number(state.viewer))) return null;
  const start = state.entries.findLast(({ events }) => events.some((event) => event.type === "match_started"));
  return lastOwnMove(state) ?? start?.seq ?? 1;
}
