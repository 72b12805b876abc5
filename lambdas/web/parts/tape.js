// The tape: facts, lines, ticks and cards as they land.

import { h } from "../lib/dom.js";
import { clock, count, day, isToday } from "../lib/format.js";
import { verdict } from "./receipt.js";
import { empty } from "./states.js";

const EVENTS = {
  lines: "Heard",
  receipt: "Fact",
  reminder: "On the wrist",
  forgotten: "Forgotten",
  kept: "Kept",
  restored: "Restored",
  card: "Drift",
};

export function tape(happenings, known) {
  if (!happenings.length) return empty("Nothing has happened yet", "Facts, lines, ticks and cards appear here as they land.");
  return h(
    "ol.tape",
    happenings.map((each) => entry(each, known && !known.has(each.id))),
  );
}

function entry({ at, event, about, count: lines, text, verdict: found }, isNew) {
  const view = event === "lines" ? "capture" : typeof about === "string" ? "drift" : "receipts";
  return h(
    isNew ? "li.new" : "li",
    { "data-event": event },
    h(
      "a",
      { href: `#/${view}/${encodeURIComponent(about)}` },
      h("time", { datetime: at }, isToday(at) ? clock(at) : day(at)),
      h("span.label", EVENTS[event]),
      h("span.what", text ?? count(lines, "line")),
      event === "receipt" && verdict(found),
    ),
  );
}
