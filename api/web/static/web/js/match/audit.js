// The audit's verdict, check by check.

import { get } from "../client/api.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { empty } from "../ui/widgets.js";
import { humanised } from "../ui/words.js";

const SYMBOLS = { passed: "tick", failed: "cross", unverified: "dash" };

export function auditReport({ ok, checks, first_bad_seq }) {
  const verdict = ok
    ? "The log passes its audit."
    : `The log fails its audit${first_bad_seq ? ` at step ${first_bad_seq}` : ""}.`;
  const item = ({ name, status, detail }) =>
    h(`li.${status}`, icon(SYMBOLS[status]), h("div", h("strong", `${humanised(name)}: ${status}`), h("p", detail)));
  return h("div.audit.stack", h(`p.verdict.${ok ? "good" : "bad"}`, verdict), h("ul", checks.map(item)));
}

export function auditPanel(follower, signal) {
  const panel = h("div", { tabindex: 0 });
  async function onOpen() {
    const { commitment, hash, server_seed } = follower.match;
    const facts = { Commitment: commitment, Seed: server_seed ?? "Secret until the match is over.", "Last hash": hash };
    fill(panel, empty("Checking every step…"));
    const audit = await get(`${follower.path}/audit`, {}, signal);
    fill(
      panel,
      auditReport(audit),
      h(
        "dl.hashes",
        Object.entries(facts).map(([name, value]) => [h("dt", name), h("dd", value)]),
      ),
    );
  }
  return { title: "Audit", panel, onOpen };
}
