// One conversation as the wearer may see it, beside what an agent gets, with the gate's verdict and the audit rows.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, exactClock, when } from "../lib/format.js";
import { afterChange } from "../parts/changes.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { standing } from "../parts/people.js";
import { broadcast, withheld } from "../parts/receipt.js";
import { titleOf } from "../parts/recording.js";
import { back, empty, facts, failed, heading, onward, panel, region } from "../parts/states.js";
import { removal } from "../parts/trail.js";
import { stateLine, storedRosters, whoWasThere } from "./voices.js";

export default function conversation(id) {
  const offsets = [0];
  function load() {
    // Either copy can be refused without the other: an agent's in a pause, and both with Bee away.
    const read = (as) => get(`conversations/${id}`, { offset: offsets.at(-1), as }).catch((error) => ({ error }));
    return Promise.all([read(), read("agent"), get("consent")]);
  }
  const show = ([mine, theirs, ledger], reload) =>
    mine.error ? unread(id, mine.error, ledger, reload) : draw(mine, theirs, ledger, offsets, reload);
  return [back("#/capture", "Capture"), region(load, show)];
}

/** What is stored of it can still be withdrawn and erased. */
function unread(id, error, ledger, reload) {
  const statements = ledger.conversations.find((each) => String(each.conversation_id) === id);
  return [
    heading(titleOf({ id: Number(id) || id })),
    failed(error, reload),
    statements?.rosters.length > 0 && panel("Who was there", h("ul.rows", storedRosters(statements, reload))),
    eraseButton(id),
  ];
}

const eraseButton = (id) =>
  h(
    ".actions",
    button("Erase its traces", () => erase(id), "danger"),
  );

function draw(mine, theirs, ledger, offsets, reload) {
  const turn = (label, move) =>
    button(label, async () => {
      move();
      await reload();
      scrollTo(0, 0);
    });
  const cuts = theirs.removals?.length
    ? h("ul.rows", theirs.removals.map(removal))
    : h("p.quiet", theirs.error?.message ?? "Nothing had to be removed.");
  return [
    heading(titleOf(mine), `${capital(when(mine.started_at))}${mine.final ? "" : ", still recording"}`),
    mine.summary &&
      mine.summary !== titleOf(mine) &&
      h("details", h("summary", "Bee’s whole summary"), h("p.speech.whole", mine.summary)),
    gate(mine),
    mine.lines.length
      ? transcript(mine, theirs, reload)
      : empty("No lines yet", "Bee has transcribed nothing of this."),
    h(
      ".actions",
      offsets.length > 1 && turn("Earlier lines", () => offsets.pop()),
      mine.next_offset && turn("Later lines", () => offsets.push(mine.next_offset)),
    ),
    h(
      ".columns",
      whoWasThere(mine, ledger, reload),
      panel("Audit rows of the agent’s copy", cuts, onward("#/audit", "The whole trail")),
    ),
    eraseButton(mine.id),
  ];
}

function gate({ id, refusal, media }) {
  const answer = h("div", { role: "status" });
  async function summarise() {
    const { summary, source, note, refusal: refused } = await get(`conversations/${id}/summary`);
    const by = { bedrock: "By Amazon Bedrock, from released lines", bee: "Bee’s summary, scrubbed" }[source];
    fill(answer, by && h("p.label", by), summary && h("p.speech", summary), h("p.quiet", refused?.reason ?? note));
  }
  const said = refusal
    ? [h("p", h("strong", refusal.reason), " ", refusal.remedy), h("code", refusal.code)]
    : [
        h("p", "Every voice is cleared. An agent gets the lines and a summary, scrubbed of third parties."),
        h(".actions", button("Show the summary", summarise)),
        answer,
      ];
  return h(
    `section.panel.gate.${refusal ? "bad" : "good"}`,
    h("h2", refusal ? "The gate refuses a summary" : "The gate is open"),
    said,
    facts(["Broadcast", media && broadcast(media)]),
  );
}

function transcript(mine, theirs, reload) {
  // The two copies are two readings. If Bee revised the lines between them, a pair may not be one line.
  const released = (line, index) => (theirs.lines[index]?.spoken_at === line.spoken_at ? theirs.lines[index] : null);
  const nothing = () => h(".agent", withheld("Nothing, for now"));
  const row = (line, index) =>
    h("li", ownSide(mine.id, line, reload), theirs.error ? nothing() : agentSide(released(line, index)));
  return h(
    "section.panel.transcript",
    { "aria-label": "The lines" },
    h(".sides", h("h2", "You see"), h("h2", "An agent gets")),
    h("ol", mine.lines.map(row)),
  );
}

function ownSide(id, line, reload) {
  const stated = { true: "You said: me", false: "You said: not me" }[line.stated];
  const whose = line.key && button(stated ?? "Whose?", () => stateLine(id, line, reload), "bare");
  const tag =
    { wearer: standing("consented", "You"), broadcast: standing("consented", "Broadcast") }[line.whose] ??
    standing(line.standing);
  return h(
    ".own",
    h(
      ".who",
      h("strong", line.speaker || "Unknown"),
      !(line.whose === "nobody" && line.standing === "unknown") && tag,
      line.spoken_at && h("time.quiet", exactClock(line.spoken_at)),
      whose,
    ),
    line.withheld ? withheld(line.text) : h("p.speech", line.text),
  );
}

function agentSide(line) {
  if (!line) return h(".agent", h("p.quiet", "Bee has just changed this line. Load the page again."));
  const parts = line.text.split(/(\[[A-Z][A-Z_ \d]*\])/).map((part, index) => (index % 2 ? h("mark", part) : part));
  return h(
    ".agent",
    h("p.label", h("span.aside", "An agent gets · "), line.speaker),
    line.withheld ? withheld(line.text) : h("p.released", parts),
  );
}

function erase(id) {
  const warning = facts(
    ["Goes for good", "Its quotes, its claims, and the audit trail’s rows of what was removed from it."],
    ["Is not read again", "Its lines until now, by you here or by an agent."],
    ["Stays here", "Its facts, so that you can forget them, its rosters, and the record of who read it."],
    ["Stays in Bee", "The recording itself."],
  );
  const leave = () =>
    new Promise((left) => (addEventListener("hashchange", left, { once: true }), location.replace("#/capture")));
  ask(
    "Erase this conversation’s traces?",
    warning,
    "Erase",
    () => post(`conversations/${id}/erase`),
    afterChange("Erased", leave),
    "danger",
  );
}
