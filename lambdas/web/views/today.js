// Today: the receipt of the day in three steps, the wrist, and the tape.

import { account, loadAccount } from "../lib/account.js";
import { get, post } from "../lib/api.js";
import { fill, h, redraw } from "../lib/dom.js";
import { capital, count, longDay, when } from "../lib/format.js";
import { poll } from "../lib/poll.js";
import { button, toast } from "../parts/controls.js";
import { broadcast, decisions, gap, outcome, quote, spoken, verdict, whoSaidIt } from "../parts/receipt.js";
import { empty, facts, heading, onward, region } from "../parts/states.js";
import { tape } from "../parts/tape.js";
import { resting, ringing } from "../parts/watch.js";

const STAMP_STAYS = 2600;
const SHORT_TAPE = 8;

export default function today() {
  const lede = `${longDay(Date.now())}. What Bee believes about you, and who really said it.`;
  return [heading("Who said that?", lede), region(() => get("today"), desk)];
}

function desk(first) {
  const [stage, stub, cards, roll] = [h("div"), h("div"), h(".stack"), h(".stack")];
  const said = h("p.unseen", { role: "status" });
  let data = first;
  let shown = first.receipt;
  let lastDecided = null;
  let known = null; // the tape's entries as last drawn, so that new ones stand out
  let wholeTape = false;
  let stamping = false;
  const reminderOf = (receipt) => data.wrist.find((each) => each.fact_id === receipt?.fact_id);

  function draw() {
    redraw(stage, shown ? steps(shown, reminderOf(shown), data.wrist, decided) : nothingYet());
    redraw(stub, lastDecided && lastDecided.fact_id !== shown?.fact_id && counterfoil(lastDecided, undone));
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

  // The card shows its stamp for a moment, which also keeps a second tap from ticking the next fact.
  async function decided(receipt) {
    if (!receipt.decision && !receipt.pending) toast(receipt.read_back ?? "Bee still has the fact.");
    fill(said, receipt.decision && `${capital(receipt.decision)}: ${receipt.fact}`);
    [shown, stamping] = [receipt, true];
    draw();
    try {
      [data] = await Promise.all([get("today"), new Promise((done) => setTimeout(done, STAMP_STAYS))]);
    } finally {
      stamping = false;
    }
    shown = data.receipt;
    lastDecided = receipt;
    draw();
  }

  async function undone(receipt) {
    toast(receipt.restored_from ? "Restored in Bee, as a fact that you keep." : "That decision is undone.");
    lastDecided = null;
    draw();
    await refresh();
  }

  // A reminder that is being read keeps its place, so that nothing changes under the wearer's finger.
  async function refresh() {
    if (stamping) return true;
    const [before, held] = [JSON.stringify(data), reminderOf(shown) && shown];
    if (account.reading_account || account.problem) await loadAccount();
    const fresh = await get("today");
    if (JSON.stringify(fresh) === before) return false;
    const moved = held && held.fact_id !== fresh.receipt?.fact_id;
    const latest = moved && (await get(`receipts/${held.fact_id}`).catch(() => null));
    if (lastDecided?.pending) lastDecided = await get(`receipts/${lastDecided.fact_id}`).catch(() => lastDecided);
    if (stamping) return true;
    data = fresh;
    shown = latest && reminderOf(latest) ? latest : data.receipt;
    if (latest?.decision) await decided(latest);
    else draw();
    return true;
  }

  draw();
  poll(() => stage.isConnected, refresh);
  return [h("div", stage, said), stub, cards, h("section.stack", h("h2.live", "The tape"), roll)];
}

function steps(receipt, reminder, wrist, decided) {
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
    step("decides", "Your wrist decides", wristStep(receipt, reminder, wrist, decided)),
  );
}

function wristStep(receipt, reminder, wrist, decided) {
  const act = (verb) => async () => decided(await post(`receipts/${receipt.fact_id}/${verb}`));
  if (receipt.decision === "forgotten") return resting("Forgotten", "Bee no longer has it.");
  if (receipt.decision === "kept") return resting("Kept", "Bee holds it as confirmed.");
  if (receipt.pending) return resting("Noted", "Waiting for Bee to confirm.");
  if (!reminder) {
    const why = receipt.waiting ? "This fact waits here, without ringing." : "No fact is in doubt.";
    return [resting("All quiet", why), receipt.waiting && h(".actions", decisions(receipt, decided))];
  }
  const behind = wrist.length > 1 && h("p.quiet", `${count(wrist.length - 1, "more reminder")} on the wrist`);
  return [ringing(reminder, act("tick")), h(".actions", button("It’s true, keep it", act("keep"))), behind];
}

function counterfoil(receipt, undone) {
  if (!receipt.decision && !receipt.pending) return null;
  return h(".counterfoil.panel", h("p.fact", receipt.fact), outcome(receipt), decisions(receipt, undone));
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
