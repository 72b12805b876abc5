// Heard: how much was heard and how little was acted on. Each count opens the lines behind it.

import { get } from "../lib/api.js";
import { fill, h, svg } from "../lib/dom.js";
import { capital, count, number, when } from "../lib/format.js";
import { driftIsOff, reason } from "../parts/claim.js";
import { select } from "../parts/controls.js";
import { withheld } from "../parts/receipt.js";
import { siblings } from "../parts/shell.js";
import { back, empty, heading, paged, panel, region } from "../parts/states.js";

const PERIODS = [
  [1, "The last day"],
  [7, "The last 7 days"],
  [30, "The last 30 days"],
  [365, "The last year"],
];
const TOTALS = { all: "Lines heard", claim: "Claims", drift: "Drifts" };

// The browser keeps a page's history state through a reload.
let days = history.state?.days ?? 7;
const keepPeriod = () => history.replaceState({ ...history.state, days }, "");

export default function heard(outcome) {
  keepPeriod();
  if (outcome) return lines(outcome);
  const results = h("div");
  const show = () =>
    fill(
      results,
      region(() => get("heard", { days }), counts),
    );
  function onchange({ target }) {
    days = Number(target.value);
    keepPeriod();
    show();
  }
  show();
  return [
    heading(
      "Heard",
      "Earwitness is mostly silent. Open a count to check that it should be.",
      siblings("heard", "drift", "heard"),
    ),
    h(".period", select("Period", "days", PERIODS, days, { onchange })),
    results,
  ];
}

function counts({ conversations, lines: all, claims, drifts, dropped, enabled }) {
  if (!enabled) return driftIsOff();
  if (!all) return empty("Nothing was heard", "Bee recorded no lines in this period.");
  const total = (name, n) =>
    h("li", h("a.panel.card", { href: `#/heard/${name}` }, h("span.figure", number(n)), h("span.quiet", TOTALS[name])));
  const most = Math.max(...Object.values(dropped));
  const bar = (n) =>
    svg("svg", { "aria-hidden": true }, svg("rect", { width: `${(100 * n) / most}%`, height: "100%", rx: 4 }));
  const row = ([name, n]) =>
    h("li", h("a", { href: `#/heard/${name}` }, h("span", reason(name)), h("strong", number(n)), bar(n)));
  const rows = Object.entries(dropped).map(row);
  return [
    h("ul.totals", total("all", all), total("claim", claims), total("drift", drifts)),
    rows.length > 0 &&
      panel("Dropped, and why", h("p.quiet", `In ${count(conversations, "recording")}.`), h("ul.bars", rows)),
  ];
}

function lines(outcome) {
  async function load(cursor) {
    const page = await get("heard/lines", { outcome, days, cursor });
    return { items: page.lines, next: page.next_cursor };
  }
  const row = (line) =>
    h(
      "li",
      h(
        "a.panel.card",
        { href: `#/capture/${line.conversation_id}` },
        h(
          "span.spread",
          h("span.label", [line.speaker, line.spoken_at && capital(when(line.spoken_at))].filter(Boolean).join(" · ")),
          line.outcome && h("span.tag", reason(line.outcome)),
        ),
        line.withheld ? withheld(line.text) : h("span.speech", line.text),
      ),
    );
  return [
    back("#/heard", "Heard"),
    heading(TOTALS[outcome] ?? reason(outcome), `From the last ${count(days, "day")}, read again from Bee.`),
    paged("ul.cards", load, row, empty("No such lines", "None was heard in this period.")),
  ];
}
