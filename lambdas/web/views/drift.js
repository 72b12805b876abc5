// Drift: the cards, and a box to try a sentence. With an id, one card in full.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, date, times, when } from "../lib/format.js";
import { driftIsOff, marks, outward, readings, reason, versus } from "../parts/claim.js";
import { field, form } from "../parts/controls.js";
import { siblings } from "../parts/shell.js";
import { empty, facts, filling, heading, panel } from "../parts/states.js";
import { timeline } from "../parts/timeline.js";
import fullCard from "./full-card.js";

export default function drift(id) {
  if (id) return fullCard(id);
  const lede = "What you say about a system, settled against that system.";
  // A check reads the sources, which may change a card. The box outlives that redrawing, with its answer.
  const box = tryBox(() => list.reload());
  const list = filling(
    () => get("drift"),
    (data) => draw(box, data),
  );
  return [heading("Is it still true?", lede, siblings("drift", "drift", "heard")), list];
}

function draw(box, { cards, unsettled, enabled, registry_problem: problem }) {
  const broken = problem && h("p.banner.warn", { role: "alert" }, problem);
  if (!enabled) return broken || driftIsOff();
  const quiet = empty("Nothing has drifted", "A card appears when production disagrees with something that was said.");
  const open = unsettled.length > 0 && [h("h2", "Could not be checked"), h("ul.cards", unsettled.map(card))];
  return [broken, h(".columns.lead", h(".stack", cards.length ? h("ul.cards", cards.map(card)) : quiet, open), box)];
}

function card(each) {
  return h(
    "li",
    h(
      "a.panel.card.claim",
      { href: `#/drift/${each.id}` },
      h("span.spread", h("strong", each.title ?? "A withheld claim"), marks(each)),
      h("span.fact", each.headline),
      each.status === "open" && each.changes.length > 0 && timeline(each),
      h("span.quiet", each.status === "unsettled" ? each.reason : `Last said ${when(each.last_said)}`),
    ),
  );
}

function tryBox(onRead) {
  const answer = h(".stack", { role: "status" });
  async function check({ sentence }) {
    fill(answer);
    const { claims, dropped, unchecked } = await post("check", { sentence });
    const none = h(
      "p.banner.plain",
      h("strong", "No claim. "),
      dropped && `${reason(dropped)}. `,
      "Earwitness would stay quiet.",
    );
    const left = ({ text, why }) => h("p.banner.warn", h("strong", "Not checked: "), h("q", text), ` ${why}`);
    fill(answer, claims.length ? [claims.map(assumption), unchecked.map(left)] : none);
    if (claims.length) await onRead();
  }
  const sentence = field("A sentence about a system", "sentence", {
    required: true,
    maxlength: 2000,
    placeholder: "Checkout retries three times",
  });
  return panel(
    "Try a sentence",
    h("p.quiet", "It is settled now, as an agent’s check would be. Nothing is stored."),
    form(sentence, "Check", check),
    answer,
  );
}

function assumption(claim) {
  const { changed, recurrence } = claim;
  return h(
    ".stack.answer",
    h(".spread", h("h3", claim.title), marks(claim)),
    versus(claim),
    h("p", claim.summary),
    claim.no_history && h("p.quiet", claim.no_history),
    facts(
      ["Changed", changed && date(changed.at)],
      ["Commit", changed?.commit && outward(changed.commit.link, changed.commit.message)],
      ["Heard before", recurrence > 0 && capital(times(recurrence))],
    ),
    readings(claim.evidence),
  );
}
