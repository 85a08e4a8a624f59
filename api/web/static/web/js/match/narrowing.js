// How clicks on the picture narrow the legal commands. `picked` is the refs that were clicked, in order.

export const fitting = (legal, picked) => legal.filter((move) => picked.every((ref) => move.refs.includes(ref)));

export const isSpeltOut = (move, picked) => move.refs.every((ref) => picked.includes(ref));

/** A click on a picked thing drops it. One that fits no command with all the picks keeps those that it can. */
export function afterClick(legal, picked, ref) {
  if (picked.includes(ref)) return picked.filter((other) => other !== ref);
  const kept = [];
  for (const other of picked) if (fitting(legal, [...kept, other, ref]).length) kept.push(other);
  return [...kept, ref];
}

/** The command that a click has settled: the only one left, once all of it is picked or it is picked again. */
export function settled(legal, before, picked) {
  const [move, ...others] = fitting(legal, picked);
  if (picked.length <= before.length || others.length || !before.every((ref) => picked.includes(ref))) return null;
  const wasAlone = before.length > 0 && fitting(legal, before).length === 1;
  return wasAlone || isSpeltOut(move, picked) ? move : null;
}

/** What to click next. Any of a command's refs would do, but marking only the first keeps the picture calm. */
export function nextRefs(legal, picked) {
  const next = fitting(legal, picked).map((move) => move.refs.find((ref) => !picked.includes(ref)));
  return [...new Set(next.filter(Boolean))];
}
