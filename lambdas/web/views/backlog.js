// The backlog: undecided facts in groups. A group is previewed, decided as a batch, and undone as one.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, count, number, when } from "../lib/format.js";
import { keyed } from "../lib/keys.js";
import { DONE, isUnsettled, latestBatches } from "../parts/batches.js";
import { button, choice, toast } from "../parts/controls.js";
import { agree } from "../parts/dialog.js";
import { glimpse } from "../parts/receipt.js";
import { siblings } from "../parts/shell.js";
import { back, empty, heading, onward, region } from "../parts/states.js";

// What the wearer ticked or unticked, by group and fact. It outlasts a visit to a receipt, and the next batch.
const ticks = new Map();

export default function backlog(group) {
  if (group) {
    const load = () => Promise.all([get("backlog"), get(`backlog/${group}`)]);
    const draw = (both, reload) => preview(group, ...both, reload);
    return [back("#/backlog", "Backlog"), region(load, draw, ([all]) => isUnsettled(all))];
  }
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
  return [groups.length ? h("ul.cards.two", groups.map(card)) : clear, latestBatches(batches, reload)];
}

function preview(key, { groups, batches }, { receipts, picks }, reload) {
  const group = groups.find((each) => each.key === key);
  const latest = latestBatches(batches.slice(0, 1), reload);
  if (!group || !receipts.length) {
    const clear = empty("This group is clear", "No fact in it is waiting.", onward("#/backlog", "The other groups"));
    return [heading("Backlog"), latest, clear];
  }
  const isTicked = (receipt) => ticks.get(`${key} ${receipt.fact_id}`) ?? receipt.suggested === "forget";
  const tick = (receipt, on) => ticks.set(`${key} ${receipt.fact_id}`, on);
  const row = (receipt) =>
    h(
      "li",
      choice([h("strong", receipt.fact), glimpse(receipt)], "fact", {
        checked: isTicked(receipt),
        "aria-label": receipt.fact,
        onchange: ({ target }) => tick(receipt, target.checked),
      }),
      h(
        ".spread",
        h("span.quiet", capital(when(receipt.evidence?.spoken_at ?? receipt.written_at))),
        onward(`#/receipts/${receipt.fact_id}`, "Its receipt"),
      ),
    );
  const list = h("ul.rows.picks", { onchange: offer }, receipts.map(row));
  const bar = h(".actions.decide");

  function offer() {
    const chosen = receipts.filter(isTicked);
    const act = (action) =>
      button(`${capital(action)} ${chosen.length}`, () => decide(action, chosen), action === group.suggested ? "primary" : "", {
        disabled: !chosen.length,
        ...keyed(action[0]),
      });
    fill(bar, act("forget"), act("keep"));
  }

  function toggleAll() {
    const on = !receipts.every(isTicked);
    for (const receipt of receipts) tick(receipt, on);
    for (const box of list.querySelectorAll("input")) box.checked = on;
    offer();
  }

  async function decide(action, chosen) {
    if (action === "forget" && !(await agreesToForget(chosen))) return;
    const ids = chosen.map((receipt) => receipt.fact_id);
    const batch = await post("batches", { action, picks: picks.filter((pick) => ids.includes(pick.fact_id)) });
    for (const id of ids) ticks.delete(`${key} ${id}`);
    toast(`${count(batch.facts, "fact")} will be ${DONE[action]}.`);
    await reload();
    scrollTo(0, 0);
  }

  offer();
  const how =
    group.suggested === "forget"
      ? "Untick any that should stay as they are."
      : "Any of them may be true, so none is ticked. The review shows each in its conversation.";
  // The bar comes before the list for the keyboard, and is drawn after it.
  return [
    heading(group.title, `${number(receipts.length)} of ${count(group.count, "fact")}. ${how}`),
    latest,
    bar,
    h(".panel", h(".spread", button("Select all or none", toggleAll), onward("#/review", "The review")), list),
  ];
}

function agreesToForget(receipts) {
  const doubtful = receipts.filter((receipt) => receipt.suggested !== "forget").length;
  const content = [
    h("ul.listed", { tabindex: 0, "aria-label": "The facts" }, receipts.map((receipt) => h("li", receipt.fact))),
    doubtful > 0 && h("p.banner.warn", `Nothing speaks against ${number(doubtful)} of these, which may be true.`),
    h("p.quiet", "Undo makes them anew in Bee, under new ids."),
  ];
  const many = count(receipts.length, "fact");
  return agree(`Delete ${many} in Bee?`, content, `Delete ${many}`, "danger");
}
