// One drift card in full: the timeline, the story, the evidence, the correction and the diff.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { date, times, when } from "../lib/format.js";
import { marks, outward, readings, versus } from "../parts/claim.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { withheld } from "../parts/receipt.js";
import { back, onward, panel, region } from "../parts/states.js";
import { TRUTH, timeline } from "../parts/timeline.js";

const RESOLUTIONS = {
  "production-moved-back": "Production has moved back, so this is true again.",
  "right-value-heard": "The right value has been said since.",
};

export default function fullCard(id) {
  return [back("#/drift", "Drift"), region(() => get(`drift/${id}`), draw)];
}

function draw(card, reload) {
  const act = (verb) => () => post(`drift/${card.id}/${verb}`);
  const again = () => act("check")().then(reload);
  const dismiss = () =>
    ask("Dismiss this card?", h("p", "This belief will raise no card again."), "Dismiss", act("dismiss"), reload);
  const evidence =
    card.evidence.length > 0 &&
    panel(
      "Evidence",
      readings(card.evidence),
      card.notes.map((note) => h("p.quiet", note)),
    );
  return [
    h(
      "article.slip.stack",
      h(".spread", h("p.label", card.title ?? "A withheld claim"), marks(card)),
      h("h1.fact", card.headline),
      card.resolution && card.status === "resolved" && h("p.banner.good", RESOLUTIONS[card.resolution]),
      card.withheld ? withheld(card.withheld) : versus(card),
      card.changes.length > 0 ? timeline(card) : h("p", card.reason),
    ),
    h(
      ".columns",
      card.statements.length > 0 && story(card),
      h(".stack", evidence, correction(card, act, reload), documents(card, act, reload)),
    ),
    h(".actions", button("Check again", again), card.status !== "dismissed" && button("Dismiss this card", dismiss)),
  ];
}

function story(card) {
  const { statements, changes, changed, resolved_by: right, said_before_change: before, said_after_change: after } = card;
  const said = ({ at, by_wearer: mine, speaker, quote, true_then: truth, conversation_id: id }) =>
    h(
      `li.${TRUTH[truth][0]}`,
      h("p.label", `${date(at)} · ${mine ? "You" : speaker} said`),
      quote === null ? withheld() : h("p.speech", h("q", quote)),
      h(".spread", h("small", TRUTH[truth][1]), onward(`#/capture/${id}`, "Conversation")),
    );
  const shifted = ({ at, before: was, shown, source, note, commit }) =>
    h(
      "li.shift",
      h("p.label", `${date(at)} · ${[source, note].filter(Boolean).join(", ")}`),
      h("strong", `Production ${was === null ? "was" : "changed to"} ${shown ?? "no value"}`),
      commit && h("p", outward(commit.link, commit.message)),
    );
  const events = [...statements, ...changes, ...(right ? [right] : [])];
  events.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return panel(
    "The story",
    changed && h("p.quiet", `Said before the change: ${times(before)}. Since then: ${times(after)}.`),
    h(
      "ol.story",
      events.map((event) => ("speaker" in event ? said(event) : shifted(event))),
    ),
  );
}

function correction({ correction: fact, status, verdict }, act, reload) {
  if (fact) {
    const state = fact.written_at
      ? `Written as a confirmed fact ${when(fact.written_at)}, and read back.`
      : "Bee has yet to confirm it.";
    return panel("The correction in Bee", h("p.speech", fact.text), h("p.quiet", state));
  }
  const write = button("Write it to Bee", () => act("correct")().finally(reload), "primary");
  const offer = [
    h("p", "Bee can hold the verified value as a confirmed fact, with its date and source."),
    h(".actions", write),
  ];
  return status === "open" && verdict === "drifted" && panel("Correct Bee", offer);
}

function documents({ diffs, pull_request: opened, status }, act, reload) {
  const what = h("p", "It goes to GitHub with these edits. It holds no speech.");
  const propose = () => ask("Open a pull request?", what, "Open it", act("pull-request"), reload);
  const offered =
    status === "open" && diffs.some((each) => each.repo) && button("Open a pull request", propose, "primary");
  return (
    diffs.length > 0 &&
    panel(
      "Documents that state the old value",
      diffs.map(diff),
      h(".actions", opened ? outward(opened, "See the pull request") : offered),
    )
  );
}

function diff({ repo, path, patch }) {
  const lines = patch.trimEnd().split("\n");
  const hunks = lines.slice(lines.findIndex((line) => line.startsWith("@@")));
  const line = (text) => h({ "+": "ins.good", "-": "del.bad" }[text[0]] ?? "span", text);
  return h(
    "figure.diff",
    h("figcaption", h("code", [repo, path].filter(Boolean).join(": "))),
    h("pre", hunks.map(line)),
  );
}
