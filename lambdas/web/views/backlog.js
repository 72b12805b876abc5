// The backlog: undecided facts in groups. A group is previewed, decided as a batch, and undone as one.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, count, number, when } from "../lib/format.js";
import { button, choice, toast } from "../parts/controls.js";
import { glimpse } from "../parts/receipt.js";
import { siblings } from "../parts/shell.js";
import { back, empty, heading, onward, panel, region } from "../parts/states.js";

const DONE = { forget: "forgotten", keep: "kept" };

export default function backlog(group) {
  if (group) {
    const load = () => Promise.all([get("backlog"), get(`backlog/${group}`)]);
    const spared = new Set(); // what was unticked in one batch must not come back ticked in the next
    return [back("#/backlog", "Backlog"), region(load, (both, reload) => preview(group, ...both, spared, reload))];
  }
  const isUnsettled = ({ batches }) => batches.some((batch) => batch.pending);
  const lede = "Facts that wait for you, in groups. Look one over, and decide it at once.";
  return [
    heading("Backlog", lede, siblings("backlog", "receipts", "backlog")),
    region(() => get("backlog"), overview, isUnsettled),
  ];
}

function overview({ groups, batches }, reload) {
  const card = ({ key, title, suggested, count: waiting }) =>
    h(
      "li",
      h(
        "a.panel.card.group",
        { href: `#/backlog/${key}` },
        h("span.figure", number(waiting)),
        h("span", h("strong", title), h("small", suggested ? `Suggested: ${suggested}` : "Only you can tell")),
      ),
    );
  const clear = empty("Nothing is waiting", "Every doubtful fact has been decided.");
  return [groups.length ? h("ul.cards.two", groups.map(card)) : clear, history(batches, reload)];
}

function history(batches, reload) {
  function row({ id, at, action, facts, pending, done, undone }) {
    const undo = () => post(`batches/${id}/undo`).then(reload);
    const settled = undone ? "Undone" : `${number(done)} ${DONE[action]}`;
    const state = pending ? `${undone ? "Undoing: " : ""}${number(pending)} yet to be confirmed by Bee` : settled;
    const what = `${capital(action)} ${count(facts, "fact")}`;
    return h(
      "li.spread",
      h("div", h("strong", what), h("p.quiet", `${capital(when(at))}. ${state}.`)),
      !undone && button("Undo", undo),
    );
  }
  return batches.length > 0 && panel("Latest batches", h("ul.rows", batches.map(row)));
}

function preview(key, { groups, batches }, { receipts, picks }, spared, reload) {
  const group = groups.find((each) => each.key === key);
  const latest = history(batches.slice(0, 1), reload);
  if (!group || !receipts.length) {
    return [
      heading("Backlog"),
      empty("This group is clear", "No fact in it is waiting.", onward("#/backlog", "The other groups")),
      latest,
    ];
  }
  const row = (receipt) =>
    h("li", choice([h("strong", receipt.fact), glimpse(receipt)], "fact", { checked: !spared.has(receipt.fact_id) }));
  const list = h("ul.rows.picks", { onchange: offer }, receipts.map(row));
  const bar = h(".actions.decide");

  function offer() {
    const boxes = list.querySelectorAll("input");
    picks.forEach(({ fact_id: id }, index) => (boxes[index].checked ? spared.delete(id) : spared.add(id)));
    const chosen = picks.filter(({ fact_id: id }) => !spared.has(id));
    const act = (action) =>
      button(
        `${capital(action)} ${chosen.length}`,
        () => decide(action, chosen),
        action === group.suggested ? "primary" : "",
        { disabled: !chosen.length },
      );
    fill(bar, act("forget"), act("keep"));
  }

  function toggleAll() {
    const boxes = [...list.querySelectorAll("input")];
    const on = !boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = on;
    offer();
  }

  async function decide(action, chosen) {
    const batch = await post("batches", { action, picks: chosen });
    const left = chosen.length - batch.facts;
    toast(`${count(batch.facts, "fact")} will be ${DONE[action]}.${left ? ` ${left} had changed, and stayed.` : ""}`);
    await reload();
    scrollTo(0, 0);
  }

  offer();
  const lede = `${number(receipts.length)} of ${count(group.count, "fact")}. Untick any that should stay as they are.`;
  return [
    heading(group.title, lede),
    latest,
    h(".panel", h(".actions", button("Select all or none", toggleAll)), list),
    bar,
  ];
}
