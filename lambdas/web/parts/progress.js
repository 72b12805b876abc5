// How far a first run has come.

import { h } from "../lib/dom.js";
import { count, number } from "../lib/format.js";

export const bar = (text, value, max) =>
  h(".progress", h("p.quiet", text), h("progress", { value: String(value), max: max || 1, "aria-label": text }));

export function examining({ facts, examined, listing }) {
  const text = `${number(examined)} of ${count(facts, "fact")} examined${listing ? ", and more are being found" : ""}.`;
  return (listing || examined < facts) && bar(text, examined, facts);
}
