// The pieces of a receipt that Today, the list, the backlog and the full receipt share.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, plain, span, when } from "../lib/format.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { badge } from "./states.js";

export const VERDICTS = {
  contradicts: ["bad", "Contradicts"],
  duplicate: ["plain", "Duplicate"],
  supported: ["good", "Supported"],
  "likely-tv": ["violet", "Likely TV"],
  unattributed: ["warn", "Unattributed"],
  "no-evidence": ["info", "No evidence"],
};
export const RELATIONS = {
  contradicts: "It contradicts",
  "duplicate-of": "It repeats",
  "forgotten-before": "You already forgot",
};
const VIA = { tick: "by a tick", wearer: "by you", batch: "in a batch" };

export const verdict = (name) => badge(...(VERDICTS[name] ?? ["plain", "Being examined"]));
export const withheld = (why) => h("p.withheld", icon("lock"), why ?? "These words are withheld.");

export function broadcast({ likely, score, cues }) {
  const named = cues.map((cue) => h("span.tag", plain(cue)));
  return h("span.tags", h("span", `${likely ? "Likely" : "Unlikely"}, score ${score.toFixed(2)}`), named);
}

export function quote(evidence) {
  if (!evidence) return h("p.withheld", "There is no line to show.");
  if (evidence.quote === null) return withheld(evidence.withheld);
  return [evidence.close && h("p.label", "Only a close match"), h("blockquote", h("mark", evidence.quote))];
}

export const spoken = (evidence) => evidence.spoken_at && capital(when(evidence.spoken_at));

export const gap = ({ seconds_before_fact: seconds }) =>
  seconds !== null && `${span(seconds)} ${seconds < 0 ? "after" : "before"} Bee wrote the fact`;

export const whoSaidIt = (evidence) =>
  h(
    "dl.twice",
    h("div", h("dt", "Bee’s label"), h("dd", evidence.speaker || "None")),
    h("div", h("dt", "Our reading"), h("dd", evidence.reading)),
  );

export function outcome(receipt) {
  if (receipt.pending)
    return h(".outcome", h("p.stamp.warn", "Pending"), h("p", "Your decision is stored. Bee has yet to confirm it."));
  if (!receipt.decision) return null;
  const stamp = h(`p.stamp.${receipt.decision === "kept" ? "good" : "bad"}`, capital(receipt.decision));
  const time = receipt.decided_at && `${capital(when(receipt.decided_at))} ${VIA[receipt.decided_via] ?? ""}`.trim();
  return h(".outcome", stamp, h("p", time && h("strong", `${time}. `), receipt.read_back));
}

/** The decisions that are open to the wearer. `then` gets the receipt as Bee's answer leaves it. */
export function decisions(receipt, then) {
  const act = (label, verb, kind) =>
    button(label, async () => then(await post(`receipts/${receipt.fact_id}/${verb}`)), kind);
  if (receipt.restored_as !== null) return null;
  if (receipt.decision || receipt.pending) return act("Undo", "undo");
  return [act("Forget", "forget", "primary"), !receipt.confirmed && act("Keep", "keep")];
}

/** The one thing that best explains a verdict. */
export function glimpse({ evidence, reason, others: [other] }) {
  if (other?.fact) return h("span.speech.glimpse", `${RELATIONS[other.relation]} `, h("q", other.fact));
  return evidence?.quote
    ? h("span.speech.glimpse", evidence.close && "Closest: ", h("q", evidence.quote))
    : h("span.quiet", reason);
}
