// What to call a recording. Bee's summary may run to paragraphs, be withheld, or not exist yet.

import { shorten } from "../lib/format.js";

const LONGEST = 90;

export function titleOf({ id, summary }) {
  if (summary?.trim()) return shorten(summary.trim().split("\n")[0], LONGEST);
  return typeof id === "string" ? "A voice note" : `Conversation ${id}`;
}
