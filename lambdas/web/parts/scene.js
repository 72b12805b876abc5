// The two questions of a scene: who was there, and whether a fact is the wearer's. Only the one in hand has keys.

import { h } from "../lib/dom.js";
import { capital, count, day, longDay, period, shorten } from "../lib/format.js";
import { keyed } from "../lib/keys.js";
import { button } from "./controls.js";
import { RELATIONS, outcome, quote } from "./receipt.js";
import { badge, onward } from "./states.js";

const FIXED = { me: "Only me", tv: "That was the TV", others: "Me and others" };
const ROSTERS = { me: "only you", broadcast: "the TV", "me,someone else": "you and others" };
const NO_LINE = "No line of this conversation says it. It is shown here only because Bee wrote it at about that time.";

export const company = (names) =>
  Object.hasOwn(ROSTERS, names) ? ROSTERS[names] : names.map((name) => (name === "me" ? "you" : name)).join(", ");

export function sceneTitle({ conversation_id: id, summary, first_lines: lines }) {
  if (id === null) return "Facts with no conversation";
  if (summary?.trim()) return shorten(summary.trim(), 240);
  return lines.length ? `“${shorten(lines.join(" "), 120)}”` : typeof id === "string" ? "A voice note" : "A conversation";
}

/** What an answer would open to agents. It stands on the button, so that it costs no tap. */
export const opening = ({ lines, refused }) => [
  h("small", lines ? `Opens ${count(lines, "line")} to agents` : "Opens nothing to agents"),
  refused.length > 0 && h("small.refused", `Refused to be heard, and is there: ${refused.join(", ")}`),
];

export function sceneHead(scene) {
  const { conversation_id: id, start, end, read, lines } = scene;
  return h(
    "header",
    h("p.label", id === null ? longDay(start) : period(start, end), read && ` · ${count(lines, "line")}`),
    h("h2", sceneTitle(scene)),
    scene.likely_tv && badge("violet", "Sounds like a broadcast"),
    id !== null && !read && h("p.quiet", "Bee cannot show this recording now, so only the stored quotes are here."),
  );
}

export function whoQuestion(scene, isNow, { choose, pick, skip }) {
  if (!scene.choices.length) return scene.roster.length > 0 && h("p.quiet", `Who was there: ${company(scene.roster)}.`);
  const key = (name) => keyed(isNow && name);
  function answer(choice, index) {
    const name = FIXED[choice.kind] ?? choice.group ?? capital(company(choice.names));
    const label = h(
      "span",
      name,
      choice.group && !FIXED[choice.kind] && h("small", capital(company(choice.names))),
      choice.like && h("small", `As on ${day(choice.like)}`),
      opening(choice.opens),
    );
    return button(label, () => choose(choice), choice.like ? "primary" : "", key(String(index + 1)));
  }
  const people = button(h("span", "These people…", h("small", "Name who was there")), pick, "", key("p"));
  return h(
    `section.panel.ask.${isNow ? "now" : ""}`,
    { tabindex: -1, "aria-label": "Who was there?" },
    h("h3", "Who was there?"),
    h(".answers", scene.choices.map(answer), people),
    isNow && h(".actions", button("I don’t know", skip, "bare", key("s"))),
  );
}

export function factQuestion(scene, fact, isNow, { answer, mend, skip }) {
  const { receipt, lines, keys, opens } = fact;
  const key = (name) => keyed(isNow && name);
  const say = (label, hint, work, name) => button(h("span", label, hint), work, "", key(name));
  const claim = h("small", `Keep it; I said ${keys.length > 1 ? "the marked lines" : "that line"}`);
  const answers = [
    h(
      ".answers",
      say("Mine", keys.length ? [claim, opening(opens)] : h("small", "Keep the fact"), () => answer("mine"), "m"),
      say("Not mine", h("small", "Forget it in Bee"), () => answer("not-mine"), "n"),
    ),
    h(
      ".actions",
      button("Mend the wording", mend, "bare", key("e")),
      isNow && button("Skip", skip, "bare", key("s")),
      h("a.button.bare", { href: `#/receipts/${receipt.fact_id}` }, "Its receipt"),
    ),
  ];
  const unsaid = scene.conversation_id !== null && h("p", NO_LINE);
  const source = lines.length ? near(lines) : receipt.evidence ? quote(receipt.evidence) : unsaid;
  return h(
    `section.panel.ask.${isNow ? "now" : ""}.${fact.answered ? (receipt.decision ?? "") : ""}`,
    { tabindex: -1, "aria-label": receipt.fact },
    h("h3.fact", receipt.fact),
    fact.answered ? outcome(receipt) : [source, doubts(receipt), answers],
  );
}

export const transcriptLink = ({ conversation_id: id, read }) => read && onward(`#/capture/${id}`, "The whole transcript");

function near(lines) {
  // Beside a labelled line, one with no label would read as the same speaker's.
  const isLabelled = lines.some(({ speaker }) => !/^(unknown)?$/i.test(speaker));
  const line = ({ speaker, text, quoted }) =>
    h("li", isLabelled && h("strong", `${speaker || "Unknown"} `), quoted ? h("mark", text) : text);
  return h("ol.near", lines.map(line));
}

/** That nobody knows whose the line is goes without saying here. */
function doubts({ evidence, reason, verdict, others, suggested }) {
  const saysMore = !evidence || evidence.stance !== "asserts" || suggested;
  return [
    saysMore && verdict && !others.length && h("p.quiet", reason),
    others.map(({ relation, fact }) => fact && h("p.quiet", `${RELATIONS[relation]} `, h("q", fact))),
  ];
}
