// What to call a recording. Bee's summary may run to paragraphs, be withheld, or not exist yet.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, shorten, when } from "../lib/format.js";

const LONGEST = 90;
const AT_ONCE = 30;

const unnamed = [];

export function titleOf({ id, summary }) {
  if (summary?.trim()) return shorten(summary.trim().split("\n")[0], LONGEST);
  return typeof id === "string" ? "A voice note" : `Conversation ${id}`;
}

/** A link to a recording that is known only by its id. Its time and title follow, in one request for the whole list. */
export function recordingLink(id) {
  const link = h("a.link.recording", { href: `#/capture/${encodeURIComponent(id)}` }, titleOf({ id }));
  if (unnamed.push([id, link]) === 1) queueMicrotask(nameThem);
  return link;
}

async function nameThem() {
  const links = Map.groupBy(unnamed.splice(0), ([id]) => id);
  for (const ids = [...links.keys()]; ids.length; ) {
    const { titles } = await post("titles", { ids: ids.splice(0, AT_ONCE) }).catch(() => ({ titles: [] }));
    for (const each of titles)
      for (const [, link] of links.get(each.id)) fill(link, `${capital(when(each.started_at))}: ${titleOf(each)}`);
  }
}
