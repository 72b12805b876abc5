// Today: one receipt in three steps, its reminder, and recent events (the tape).

import { account, isWorking, loadAccount } from "../lib/account.js";
import { get } from "../lib/api.js";
import { fill, h, redraw } from "../lib/dom.js";
import { capital, count, longDay, when } from "../lib/format.js";
import { keyed } from "../lib/keys.js";
import { SOON, poll } from "../lib/poll.js";
import { button, toast } from "../parts/controls.js";
import { examining } from "../parts/progress.js";
import {
  beesAnswer,
  broadcast,
  decide,
  decisions,
  gap,
  outcome,
  quote,
  spoken,
  verdict,
  whoSaidIt,
} from "../parts/receipt.js";
import { empty, facts, heading, onward, region } from "../parts/states.js";
import { tape } from "../parts/tape.js";
import { resting, ringing } from "../parts/watch.js";

const SHORT_TAPE = 8;

export default function today() {
  const lede = `${longDay(Date.now())}. What Bee believes about you, and who really said it.`;
  const load = () => Promise.all([get("today"), get("review/progress")]);
  return [heading("Who said that?", lede), region(load, (both) => desk(...both))];
}

function desk(first, progress) {
  const [invitation, stage, cards, roll] = [h("div"), h("div", { tabindex: -1 }), h(".stack"), h(".stack")];
  const said = h("p.unseen", { role: "status" });
  let data = first;
  let shown = first.receipt;
  let held = false; // a card that was decided here stays until the wearer moves on, so its Undo does too
  let known = null; // the tape's entries as last drawn, so that new ones stand out
  let wholeTape = false;
  const reminderOf = (receipt) => data.wrist.find((each) => each.fact_id === receipt?.fact_id);

  function draw() {
    const isMore = data.receipt?.waiting && data.receipt.fact_id !== shown?.fact_id;
    const wrist = shown && wristStep(shown, reminderOf(shown), data.wrist, decided, isMore && next);
    redraw(invitation, invite(progress));
    redraw(stage, shown ? steps(shown, wrist) : nothingYet());
    redraw(cards, data.wrist.filter((each) => each.card_id).map(driftReminder));
    drawTape();
  }

  function drawTape() {
    function unroll() {
      wholeTape = true;
      drawTape();
    }
    const more = !wholeTape && data.tape.length > SHORT_TAPE && h(".actions", button("Unroll the tape", unroll));
    redraw(roll, tape(wholeTape ? data.tape : data.tape.slice(0, SHORT_TAPE), known), more);
    known = new Set(data.tape.map((each) => each.id));
  }

  async function decided(receipt) {
    fill(said, receipt.decision && `${capital(receipt.decision)}: ${receipt.fact}`);
    [shown, held] = [receipt, true];
    draw();
    if (!receipt.decision && !receipt.pending) toast(undecided(receipt));
    const undo = stage.querySelector("[aria-keyshortcuts=u]");
    (undo ?? stage).focus({ preventScroll: true });
    undo?.scrollIntoView({ block: "nearest" });
    [data, progress] = await Promise.all([get("today"), get("review/progress")]).catch(() => [data, progress]);
    draw();
  }

  // From its top, so that the next fact is read before its Tick is in reach.
  function next() {
    [shown, held] = [data.receipt, false];
    draw();
    stage.focus({ preventScroll: true });
    stage.scrollIntoView({ block: "start" });
  }

  // A reminder that is being read keeps its place, so that nothing changes under the wearer's finger.
  async function refresh() {
    const [before, reading] = [JSON.stringify(data), shown];
    const working = isWorking();
    if (working || account.problem) await loadAccount({ again: working });
    const fresh = await get("today");
    if (JSON.stringify(fresh) === before && !reading?.pending && working === isWorking()) return false;
    const stays = held || reminderOf(reading);
    const latest = stays && (await get(`receipts/${reading.fact_id}`).catch(() => null));
    if (shown !== reading) return true;
    data = fresh;
    shown = latest && (held || reminderOf(latest) || latest.decision) ? latest : data.receipt;
    if (working || examining(progress)) progress = await get("review/progress");
    draw();
    return JSON.stringify(fresh) !== before;
  }

  draw();
  poll(() => stage.isConnected, refresh);
  poll(() => stage.isConnected && isWorking(), refresh, SOON);
  return [invitation, h("div", stage, said), cards, h("section.stack", h("h2.live", "Latest events"), roll)];
}

const undecided = (receipt) =>
  receipt.restored_from ? "Restored in Bee, as it was." : (beesAnswer(receipt) ?? "Bee still has the fact.");

function invite(progress) {
  const { waiting, unrostered } = progress;
  const due = [waiting > 0 && count(waiting, "fact"), unrostered > 0 && count(unrostered, "unlabelled conversation")];
  if (!due.some(Boolean)) return examining(progress);
  return h(
    ".panel.callout",
    h("div", h("strong", `${due.filter(Boolean).join(" and ")} to go through`), examining(progress)),
    h("a.button.primary", { href: "#/review", ...keyed("r") }, "Start the review"),
  );
}

function steps(receipt, wrist) {
  const { evidence } = receipt;
  const step = (name, title, ...content) => h(`li.step.${name}`, h("h2", title), content);
  return h(
    `ol.steps.slip.${receipt.decision ?? ""}`,
    { "aria-label": "The receipt of the day" },
    step(
      "wrote",
      "Bee wrote a fact",
      h("p.fact", receipt.fact),
      h("p.quiet", `Written ${when(receipt.written_at)}`),
      outcome(receipt) ?? h(".finding", verdict(receipt.verdict), h("p", receipt.reason)),
    ),
    step(
      "found",
      evidence ? "We found the line" : "We looked for the line",
      quote(evidence),
      evidence && [whoSaidIt(evidence), h("p.quiet", [spoken(evidence), gap(evidence)].filter(Boolean).join(", "))],
      evidence?.media.likely && facts(["Broadcast", broadcast(evidence.media)]),
      onward(`#/receipts/${receipt.fact_id}`, "The full receipt"),
    ),
    step("decides", "Your wrist decides", wrist),
  );
}

function wristStep(receipt, reminder, wrist, decided, next) {
  const act = (verb) => async () => decided(await decide(receipt, verb));
  const onwards = next && button("Next fact", next, "primary", keyed("n"));
  const after = h(".actions", button("Undo", act("undo"), "", keyed("u")), onwards);
  if (receipt.pending) return [resting("Noted", "Waiting for Bee to confirm."), after];
  if (receipt.decision === "forgotten") return [resting("Forgotten", "Bee no longer has it."), after];
  if (receipt.decision === "kept" && !receipt.waiting) return [resting("Kept", "Bee holds it as confirmed."), after];
  if (!reminder || receipt.restored_from) {
    const why = receipt.waiting ? "This fact waits here, without ringing." : "No fact is in doubt.";
    return [resting("All quiet", why), h(".actions", receipt.waiting && decisions(receipt, decided), onwards)];
  }
  const behind = wrist.length > 1 && h("p.quiet", `${count(wrist.length - 1, "more reminder")} on the wrist`);
  return [ringing(reminder, act("tick")), h(".actions", button("It’s true, keep it", act("keep"))), behind];
}

const driftReminder = ({ card_id: id, text }) =>
  h(
    ".panel.callout",
    h("div", h("p.label", "Also on your wrist"), h("p", text)),
    onward(`#/drift/${id}`, "Open the card"),
  );

const nothingYet = () =>
  empty(
    "No receipts yet",
    "When Bee writes a fact about you, the line behind it appears here.",
    onward("#/settings", "See how Bee is doing"),
  );
