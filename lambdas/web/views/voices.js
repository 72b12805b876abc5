// What the wearer says of who spoke in a conversation: people, clusters, rosters and single lines.

import { h } from "../lib/dom.js";
import { capital, count, number, period, when } from "../lib/format.js";
import { afterChange, change } from "../parts/changes.js";
import { button, choice, commaList, field, select } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { recordConsent, standing } from "../parts/people.js";
import { panel } from "../parts/states.js";

const CLUSTER = /^(?:speaker[ _-]?)?0*(\d+)$/i;
const SPECIAL = { me: "Me", broadcast: "A broadcast" };

const same = (one, other) => one.toLowerCase() === other.toLowerCase();
const everyone = (ledger) => [
  ...Object.keys(SPECIAL),
  ...ledger.participants.map((each) => each.name),
  ...ledger.not_enrolled,
];
const shown = (name) => (Object.hasOwn(SPECIAL, name) ? SPECIAL[name] : name);

export function whoWasThere({ id, lines, stretches }, ledger, reload) {
  const labelled = lines.filter((line) => line.whose === "other" || CLUSTER.test(line.speaker));
  const voices = new Map(
    labelled
      .filter((line) => !/^(unknown( speaker)?)?$/i.test(line.speaker))
      .map((line) => [line.speaker, line.standing]),
  );
  const voice = ([label, state]) =>
    h(
      "li.spread",
      h("span.tags", h("strong", label), standing(state)),
      h(
        ".actions",
        CLUSTER.test(label) ? clusterActions(id, label, ledger, reload) : personAction(label, ledger, reload),
      ),
    );
  const stretch = (each) =>
    h(
      "li.spread",
      h(
        "div",
        h("strong", each.roster.length ? `Roster: ${each.roster.map(shown).join(", ")}` : "No roster"),
        h("p.quiet", extent(each)),
      ),
      button("Set the roster", () => setRoster(id, each, ledger, reload)),
    );
  return panel("Who was there", h("ul.rows", [...voices].map(voice), stretches.map(stretch)));
}

const extent = ({ start, end, lines, unlabelled }) =>
  `${period(start, end)}: ${count(lines, "line")}, ${number(unlabelled)} unlabelled.`;

/** Rosters as the ledger has them, so that one can be withdrawn with Bee away. */
export function storedRosters({ conversation_id: id, rosters }, reload) {
  const withdraw = (at) =>
    change(`conversations/${id}/roster`, { names: [], at }).then(afterChange("The roster is withdrawn", reload));
  return rosters.map(({ names, start }) =>
    h(
      "li.spread",
      h("div", h("strong", `Roster: ${names.map(shown).join(", ")}`), h("p.quiet", capital(when(start)))),
      button("Withdraw", () => withdraw(start)),
    ),
  );
}

function personAction(label, ledger, reload) {
  const person = ledger.participants.find((each) => [each.name, ...each.labels].some((name) => same(name, label)));
  return button("Change consent", () => recordConsent(person ?? { name: label }, reload), "", {
    "aria-label": `Change consent of ${label}`,
  });
}

function clusterActions(id, label, ledger, reload) {
  const name = `speaker ${label.match(CLUSTER)[1]}`;
  const known = ledger.conversations
    .find((each) => each.conversation_id === id)
    ?.clusters.find((each) => each.name === name);
  const options = [["", "Not known"], ...everyone(ledger).map((each) => [each, shown(each)])];
  const save = ({ person }) => change(`conversations/${id}/clusters`, { label, person: person || null });
  const identify = () =>
    ask(
      `Who is ${label}?`,
      select("In this conversation", "person", options, known?.person),
      "Record",
      save,
      afterChange("Noted", reload),
    );
  return [
    button("Who is it?", identify),
    button("Change consent", () => recordConsent({ ...known, name: label, conversation_id: id }, reload)),
  ];
}

function setRoster(id, stretch, ledger, reload) {
  const names = [...new Set([...everyone(ledger), ...stretch.roster])];
  const fields = [
    h("p.banner.info", h("strong", "It covers this stretch. "), extent(stretch)),
    h(
      "p.quiet",
      "Unlabelled lines become as consented as the least consenting person here. Tick nobody to withdraw the roster.",
    ),
    h(
      "fieldset",
      h("legend", "Present"),
      names.map((name) => choice(shown(name), "names", { value: name, checked: stretch.roster.includes(name) })),
    ),
    field("Anyone else", "others", { hint: "Separate names with commas." }),
  ];
  const save = ({ others }, all) =>
    change(`conversations/${id}/roster`, { names: [...all.getAll("names"), ...commaList(others)], at: stretch.start });
  ask("Who was there?", fields, "Record", save, afterChange("The roster is recorded", reload));
}

export function stateLine(id, { key, text, stated }, reload) {
  const answers = [
    [true, "That was me"],
    [false, "Not me"],
    [null, "Go by Bee’s label"],
  ];
  const option = ([value, label]) =>
    choice(label, "mine", { type: "radio", value: String(value), checked: value === stated });
  const fields = [
    h("p.speech", h("q", text)),
    h("fieldset", h("legend", "Your word overrides Bee’s label"), answers.map(option)),
  ];
  const save = ({ mine }) => change(`conversations/${id}/lines`, { key, mine: JSON.parse(mine) });
  ask("Whose line was it?", fields, "Record", save, afterChange("Noted", reload));
}
