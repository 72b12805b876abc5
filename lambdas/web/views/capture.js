// Capture: the recordings, each with the gate's verdict. With an id, one of them side by side.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, count, number, when } from "../lib/format.js";
import { titleOf } from "../parts/recording.js";
import { badge, empty, heading, paged } from "../parts/states.js";
import conversation from "./conversation.js";

export default function capture(id) {
  if (id) return conversation(id);
  async function load(cursor) {
    const page = await get("conversations", { cursor });
    return { items: page.conversations, next: page.next_cursor };
  }
  return [
    heading("Capture", "What Bee recorded, as you may see it and as an agent gets it."),
    paged(
      "ul.cards.two",
      load,
      card,
      empty("No recordings yet", "Conversations and voice notes appear here as Bee hears them."),
    ),
  ];
}

function card(each) {
  const standings = Object.entries(each.standings);
  const lines = standings.reduce((sum, [, n]) => sum + n, 0);
  const marks = [
    each.refusal ? badge("bad", "Words withheld") : badge("good", "Open to agents"),
    each.media?.likely && badge("violet", "Likely TV"),
    !each.final && badge("info", "Still recording"),
  ];
  return h(
    "li",
    h(
      "a.panel.card",
      { href: `#/capture/${each.id}` },
      h("span.spread", h("span.tags", marks), h("span.quiet", capital(when(each.started_at)))),
      h("span.fact", titleOf(each)),
      h(
        "span.quiet",
        [count(lines, "line"), standings.map(([name, n]) => `${number(n)} ${name}`).join(", ")]
          .filter(Boolean)
          .join(": "),
      ),
    ),
  );
}
