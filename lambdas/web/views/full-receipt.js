// One receipt in full: the line, who said it, the broadcast signal, where we looked, and the decisions.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count, period, when } from "../lib/format.js";
import { afterChange, change } from "../parts/changes.js";
import { button } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { RELATIONS, broadcast, decisions, gap, outcome, quote, spoken, verdict, whoSaidIt } from "../parts/receipt.js";
import { titleOf } from "../parts/recording.js";
import { back, facts, onward, panel, region } from "../parts/states.js";

const METHODS = { recent: "recent talk", keyword: "keyword search", neural: "neural search" };

export default function fullReceipt(id) {
  const isUnsettled = (receipt) => receipt.pending || receipt.examining;
  return [back("#/receipts", "Receipts"), region(() => get(`receipts/${id}`), draw, isUnsettled)];
}

function draw(receipt, reload) {
  return h(
    ".columns.lead",
    slip(receipt, reload),
    h(".stack", receipt.evidence && whoseLine(receipt, reload), receipt.looked && looked(receipt.looked)),
  );
}

function slip(receipt, reload) {
  const { evidence } = receipt;
  const decided = (now) => (now.fact_id === receipt.fact_id ? reload() : location.replace(`#/receipts/${now.fact_id}`));
  const opinion = evidence?.checked_by_bedrock;
  return h(
    `article.slip.stack.${receipt.decision ?? ""}`,
    h("p.label", `Receipt ${receipt.fact_id} · written ${when(receipt.written_at)}`),
    h("h1.fact", receipt.fact),
    h(".finding", verdict(receipt.verdict), h("p", receipt.reason)),
    receipt.notes.map((note) => h("p.banner.info", note)),
    evidence && [quote(evidence), whoSaidIt(evidence)],
    receipt.others.map(other),
    outcome(receipt),
    h(
      ".actions",
      decisions(receipt, decided),
      receipt.restored_as && onward(`#/receipts/${receipt.restored_as}`, "The restored fact"),
    ),
    facts(
      ["Spoken", evidence && spoken(evidence) && `${spoken(evidence)} (${receipt.timezone})`],
      ["Gap", evidence && gap(evidence)],
      ["Broadcast", evidence && broadcast(evidence.media)],
      [
        "Checked by Amazon Bedrock",
        opinion && `${opinion.verdict === "supports" ? "Supports" : "Does not support"} the fact. ${opinion.reason}`,
      ],
      ["In Bee", receipt.decision !== "forgotten" && (receipt.confirmed ? "Confirmed" : "Not confirmed")],
      ["Bee’s answer", !receipt.decision && receipt.read_back],
      [
        "Restored from",
        receipt.restored_from && onward(`#/receipts/${receipt.restored_from}`, `Receipt ${receipt.restored_from}`),
      ],
    ),
  );
}

const other = ({ relation, fact_id: id, fact }) =>
  h(
    "a.panel.card",
    { href: `#/receipts/${id}` },
    h("span.label", RELATIONS[relation]),
    h("span.speech", fact ?? `Fact ${id}`),
  );

function whoseLine({ fact_id: id, evidence }, reload) {
  const said = evidence.whose === "broadcast" ? "tv" : { true: "me", false: "not-me" }[evidence.stated];
  const say = (label, who) => {
    const send = (more) => change(`receipts/${id}/speaker`, { who: who === said ? null : who, ...more });
    const noted = afterChange("Noted", reload);
    function confirmBlock(error) {
      if (error.code !== "whole-block") throw error;
      const warning = h("p", error.message);
      ask(label, warning, "All of it", () => send({ whole_block: true }), noted);
    }
    const press = () => send().then(noted, confirmBlock);
    return button(label, press, "", { "aria-pressed": who === said });
  };
  return panel(
    "Whose line was it?",
    h("p.quiet", "Your word overrides Bee’s label. Press it again to take it back."),
    h(".actions", say("That was me", "me"), say("Not me", "not-me"), say("That was the TV", "tv")),
    onward(`#/capture/${evidence.conversation_id}`, evidence.recording_gone ? "What is left of it" : "Open the conversation"),
  );
}

function looked({ since, until, searched_since: earlier, methods, read, notes }) {
  const row = ({ conversation_id: id, started_at: start, ended_at: end, method }) => {
    return h(
      "li",
      h(
        "a.entry",
        { href: `#/capture/${id}` },
        h("strong", titleOf({ id })),
        h("small", `${period(start, end)}, ${METHODS[method]}`),
      ),
    );
  };
  return panel(
    "Where we looked",
    h("p", `From ${when(since)} to ${when(until)}: ${methods.map((each) => METHODS[each]).join(", then ")}.`),
    earlier && h("p", `The searches went back to ${when(earlier)}.`),
    notes.map((note) => h("p.quiet", note)),
    read.length
      ? h(
          "details",
          { open: read.length <= 6 },
          h("summary", `${count(read.length, "recording")} read`),
          h("ul", read.map(row)),
        )
      : h("p.quiet", "Bee had no recording to read."),
  );
}
