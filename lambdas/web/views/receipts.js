// Receipts: search and filter. With an id, one receipt in full.

import { get, post } from "../lib/api.js";
import { download, fill, h } from "../lib/dom.js";
import { capital, day } from "../lib/format.js";
import { here } from "../lib/places.js";
import { button, field, form, select } from "../parts/controls.js";
import { VERDICTS, glimpse, verdict } from "../parts/receipt.js";
import { siblings } from "../parts/shell.js";
import { badge, empty, filling, heading, paged } from "../parts/states.js";
import fullReceipt from "./full-receipt.js";

const DECISIONS = [
  ["", "Any"],
  ["waiting", "Waiting"],
  ["kept", "Kept"],
  ["forgotten", "Forgotten"],
];

// Kept out of the address, because the words may be speech. It outlasts a visit to one receipt.
const wanted = { text: "", verdict: "", decision: "" };

export default function receipts(id) {
  if (id) return fullReceipt(id);
  const results = h("div");
  function search(change) {
    Object.assign(wanted, change);
    if (change) here.pages = 1;
    fill(results, paged("ul.cards.two", load, card, nothing(), filling));
  }
  search();
  return [
    heading("Receipts", "Every fact, with the line behind it.", siblings("receipts", "receipts", "backlog")),
    filters(search),
    results,
    h(".actions", button("Download the self-review", review)),
  ];
}

function filters(search) {
  const onchange = ({ target }) => search({ [target.name]: target.value });
  const oninput = ({ target }) => !target.value && search({ text: "" });
  const words = field("Why does Bee think…", "text", { type: "search", value: wanted.text, maxlength: 2000, oninput });
  const verdicts = [["", "Any"], ...Object.entries(VERDICTS).map(([name, [, label]]) => [name, label])];
  return h(
    ".filters",
    { role: "search" },
    form(words, "Search", ({ text }) => search({ text: text.trim() }), { layout: "inline" }),
    h(
      ".pair",
      select("Verdict", "verdict", verdicts, wanted.verdict, { onchange }),
      select("Decision", "decision", DECISIONS, wanted.decision, { onchange }),
    ),
  );
}

async function load(cursor) {
  const { text, ...filter } = wanted;
  if (!text) {
    const page = await get("receipts", { ...filter, cursor });
    return { items: page.receipts.filter(isCurrent), next: page.next_cursor };
  }
  const fits = (each) => ["", each.verdict].includes(filter.verdict) && ["", stateOf(each)].includes(filter.decision);
  return { items: (await post("why", { text })).receipts.filter(isCurrent).filter(fits) };
}

// A forgotten fact that was restored has a new receipt, which stands for it.
const isCurrent = (receipt) => receipt.restored_as === null;
const stateOf = (receipt) => receipt.decision ?? (receipt.waiting ? "waiting" : null);

function card(receipt) {
  const state = receipt.pending ? "pending" : stateOf(receipt);
  const marks = h("span.tags", verdict(receipt.verdict), state && badge("outline", capital(state)));
  return h(
    "li",
    h(
      `a.panel.card.${receipt.decision ?? ""}`,
      { href: `#/receipts/${receipt.fact_id}` },
      h("span.spread", marks, h("time.quiet", day(receipt.written_at))),
      h("span.fact", receipt.fact),
      glimpse(receipt),
    ),
  );
}

const nothing = () =>
  Object.values(wanted).some(Boolean)
    ? empty("No receipt matches", "Try other words, or set the filters to Any.")
    : empty("No receipts yet", "When Bee writes a fact about you, the line behind it appears here.");

const review = async () => download("earwitness-review.md", "text/markdown", (await get("report")).markdown);
