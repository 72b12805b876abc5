// Batches that were decided: how far Bee has confirmed each, what it spared and why, and its Undo.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, count, number, when } from "../lib/format.js";
import { button } from "./controls.js";
import { panel } from "./states.js";

export const DONE = { forget: "forgotten", keep: "kept" };

export const isUnsettled = ({ batches }) => batches.some((batch) => batch.pending);

export function latestBatches(batches, reload) {
  const left = ({ fact_id: id, fact, why }) =>
    h("li", h("a.entry", { href: `#/receipts/${id}` }, h("strong", fact), h("small", why)));
  function row({ id, at, action, facts, pending, done, undone, spared }) {
    const undo = () => post(`batches/${id}/undo`).then(reload);
    const settled = undone ? "Undone" : `${number(done)} ${DONE[action]}`;
    const state = pending ? `${undone ? "Undoing: " : ""}${number(pending)} yet to be confirmed by Bee` : settled;
    return h(
      "li",
      h(
        ".spread",
        h("div", h("strong", `${capital(action)} ${count(facts, "fact")}`), h("p.quiet", `${capital(when(at))}. ${state}.`)),
        !undone && facts > 0 && button("Undo", undo),
      ),
      !undone && spared.length > 0 && [h("p.label", `${number(spared.length)} spared`), h("ul", spared.map(left))],
    );
  }
  return batches.length > 0 && panel("Latest batches", h("ul.rows", batches.map(row)));
}
