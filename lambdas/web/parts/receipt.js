// The pieces of a receipt that Today, the list, the backlog and the full receipt share.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keyed } from "../lib/keys.js";
import { capital, plain, span, when } from "../lib/format.js";
import { button, field } from "./controls.js";
import { ask } from "./dialog.js";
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
const ANSWERS = {
  "Bee answered: not found.": "Bee confirms that it is gone.",
  "Bee answered: confirmed.": "Bee holds it as confirmed.",
  "Bee answered: unconfirmed.": "Bee holds it as unconfirmed.",
};
const PENDING = { forget: "forget it", keep: "keep it", edit: "mend it" };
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

export const beesAnswer = ({ read_back: answer }) => ANSWERS[answer] ?? answer;

export function outcome(receipt) {
  if (receipt.pending) {
    const stored = `Your decision to ${PENDING[receipt.pending] ?? "undo it"} is stored. Bee has yet to confirm it.`;
    return h(".outcome", h("p.stamp.warn", "Pending"), h("p", stored));
  }
  if (!receipt.decision) return null;
  const stamp = h(`p.stamp.${receipt.decision === "kept" ? "good" : "bad"}`, receipt.mended ? "Mended" : capital(receipt.decision));
  const time = receipt.decided_at && `${capital(when(receipt.decided_at))} ${VIA[receipt.decided_via] ?? ""}`.trim();
  return h(".outcome", stamp, h("p", time && h("strong", `${time}. `), beesAnswer(receipt)));
}

/** Gives the receipt as Bee's answer leaves it. With Bee away the decision is stored, and the receipt says so. */
export async function decide({ fact_id: id }, verb, body) {
  try {
    return await post(`receipts/${id}/${verb}`, body);
  } catch (error) {
    let now = error.status === 503 && (await get(`receipts/${id}`).catch(() => null));
    if (now?.restored_as) now = await get(`receipts/${now.restored_as}`);
    if (!now?.pending) throw error;
    return now;
  }
}

export function askWording(receipt, send, then) {
  const wording = field("It should read", "text", { value: receipt.fact, required: true, maxlength: 2000 });
  const note = h("p.quiet", "Bee keeps it in these words, as confirmed. You can undo that.");
  ask("Mend the wording", [wording, note], "Mend and keep", ({ text }) => send(text), then);
}

/** The decisions that are open to the wearer. `then` gets the receipt as Bee's answer leaves it. */
export function decisions(receipt, then) {
  const act = (label, verb, key) =>
    button(label, async () => then(await decide(receipt, verb)), verb === receipt.suggested ? "primary" : "", keyed(key));
  const send = (text) => decide(receipt, "edit", { text });
  const mend = button("Mend", () => askWording(receipt, send, then), "", keyed("e"));
  if (receipt.restored_as !== null) return null;
  if (receipt.pending || receipt.decision === "forgotten") return act("Undo", "undo", "u");
  const isOpen = !receipt.decision || receipt.waiting;
  return [
    receipt.decision && act("Undo", "undo", "u"),
    isOpen && act("Forget", "forget", "f"),
    isOpen && (!receipt.confirmed || receipt.waiting) && act("Keep", "keep", "k"),
    mend,
  ];
}

/** The one thing that best explains a verdict. */
export function glimpse({ evidence, reason, others: [other] }) {
  if (other?.fact) return h("span.speech.glimpse", `${RELATIONS[other.relation]} `, h("q", other.fact));
  return evidence?.quote
    ? h("span.speech.glimpse", evidence.close && "Closest: ", h("q", evidence.quote))
    : h("span.quiet", reason);
}
