// Consent: the ledger of people, private hours and the wearer's own labels, and every change to it.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, count, date } from "../lib/format.js";
import { afterChange, change as changeLedger } from "../parts/changes.js";
import { button, commaList, field, form, select } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { events } from "../parts/events.js";
import { hasRefused, recordConsent, standing } from "../parts/people.js";
import { company } from "../parts/scene.js";
import { empty, heading, panel, region } from "../parts/states.js";
import { storedRosters } from "./voices.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

export default function consent() {
  const lede = "A state for every voice. Unknown is never consent, and a change holds from the very next read.";
  return [heading("Did they agree?", lede), region(() => get("consent"), draw)];
}

function draw(ledger, reload) {
  const change = (title, path, body) => changeLedger(`consent/${path}`, body).then(afterChange(title, reload));
  return h(
    ".columns.lead",
    h(".stack", people(ledger, change, reload), privateHours(ledger, change, reload), ownLabels(ledger, change)),
    h(".stack", events(ledger.events), groups(ledger, reload), rosters(ledger, reload)),
  );
}

function people({ participants, not_enrolled: strangers }, change, reload) {
  const row = (name, state, about, ...actions) =>
    h(
      "li.person",
      h("span.initial", { "aria-hidden": true }, [...name][0]),
      h("div", h("span.tags", h("strong", name), standing(state)), about),
      h(".actions", actions),
    );
  const named = (label, name, work, kind = "") => button(label, work, kind, { "aria-label": `${label}: ${name}` });
  const unenrol = ({ name }) =>
    ask(
      `Un-enrol ${name}?`,
      h("p", "Consent ends with it. A refusal still stands."),
      "Un-enrol",
      () => post("consent/unenrol", { name }),
      afterChange("Un-enrolled", reload),
      "danger",
    );
  const sameAs = ({ name, state, labels }, label) => [
    h("p.banner.warn", `Bee also uses the name ${label}, and those lines stay withheld.`),
    button(`${label} is ${name}`, () => change("Noted", "people", { name, state, labels: [...labels, label] })),
  ];
  const enrolled = (person) =>
    row(
      person.name,
      person.standing,
      [describe(person), person.standing === "consented" && person.may_also_be.map((label) => sameAs(person, label))],
      named("Change", person.name, () => recordConsent(person, reload)),
      person.enrolled && named("Un-enrol", person.name, () => unenrol(person), "bare"),
    );
  const stranger = (name) =>
    row(
      name,
      "unknown",
      h("p.quiet", "Bee uses this name. It is not enrolled."),
      named("Enrol", name, () => recordConsent({ name }, reload)),
      named("That is me", name, () => change("That label is yours", "labels", { label: name }), "bare"),
    );
  const rows = [
    ...participants.toSorted((one, other) => one.name.localeCompare(other.name)).map(enrolled),
    ...strangers.map(stranger),
  ];
  return panel(
    "People",
    rows.length
      ? h("ul.rows", rows)
      : empty("Nobody is enrolled", "Until someone consents, agents get only your own words."),
    h(
      ".actions",
      button("Enrol a person", () => recordConsent({}, reload), "primary"),
    ),
  );
}

function describe({ role, state, standing: now, until, labels, enrolled, lines_labelled: lines, placed }) {
  const notes = [
    role && capital(role),
    until && `${now === state ? "Until" : "Consent ended on"} ${date(until)}`,
    labels.length && `Also ${labels.join(", ")}`,
    !enrolled && "Un-enrolled, and the refusal stands",
    `${count(lines, "line")} labelled`,
  ];
  const unseen =
    "Bee has never labelled them, so this refusal alone withholds nothing. Name them in the review, or set private hours.";
  return [h("p.quiet", notes.filter(Boolean).join(" · ")), hasRefused(state) && !lines && !placed && h("p.banner.warn", unseen)];
}

function privateHours({ private_hours: all }, change, reload) {
  const row = (hours) =>
    h(
      "li.spread",
      h(
        "span",
        h("strong", hours.name),
        ` ${WEEKDAYS[hours.weekday]}s, ${hours.start.slice(0, 5)} to ${hours.end.slice(0, 5)}`,
        hours.timezone && h("small", ` ${hours.timezone}`),
      ),
      button("Remove", () => change("Private hours removed", "private-hours", { ...hours, kept: false })),
    );
  function add() {
    const time = (label, name) => field(label, name, { type: "time", required: true });
    const fields = [
      field("With whom", "name", { required: true }),
      select("Every", "weekday", [...WEEKDAYS.entries()], 0),
      h(".pair", time("From", "start"), time("Until", "end")),
    ];
    const save = (given) => post("consent/private-hours", { ...given, weekday: Number(given.weekday) });
    ask("Private hours", fields, "Record", save, afterChange("Private hours set", reload));
  }
  return panel(
    "Private hours",
    h("p.quiet", "In a weekly meeting, unlabelled lines count as that person’s. This can only ever restrict."),
    h("ul.rows", all.map(row)),
    h(".actions", button("Add private hours", add)),
  );
}

function ownLabels({ own_labels: labels }, change) {
  const row = (label) =>
    h(
      "li.spread",
      h("strong", label),
      button("Give up", () => change("Label given up", "labels", { label, claimed: false })),
    );
  const claim = (body) => change("That label is yours", "labels", body);
  return panel(
    "Your labels",
    h("ul.rows", labels.map(row)),
    form(field("Another name that Bee gives you", "label", { required: true }), "Claim", claim, {
      layout: "inline",
      kind: "",
    }),
  );
}

function rosters({ conversations }, reload) {
  const rows = conversations.flatMap((statements) => storedRosters(statements, reload));
  return rows.length > 0 && panel("Rosters", h("details", h("summary", count(rows.length, "roster")), h("ul.rows", rows)));
}

function groups({ groups: all }, reload) {
  const save = (title, name, names) => post("consent/groups", { name, names }).then(afterChange(title, reload));
  const row = ({ name, names }) =>
    h(
      "li.spread",
      h("div", h("strong", name), h("p.quiet", capital(company(names)))),
      button("Remove", () => save("Group removed", name, []), "", { "aria-label": `Remove the group ${name}` }),
    );
  function add() {
    const fields = [
      field("Name of the group", "name", { required: true, maxlength: 100 }),
      field("Who is in it, beside you", "people", { required: true, hint: "Separate names with commas." }),
    ];
    const send = ({ name, people }) => post("consent/groups", { name, names: ["me", ...commaList(people)] });
    ask("Save a group", fields, "Save", send, afterChange("Group saved", reload));
  }
  return panel(
    "Groups",
    h("p.quiet", "People who often meet. The review offers a group with one tap, and it opens nothing by itself."),
    h("ul.rows", all.map(row)),
    h(".actions", button("Save a group", add)),
  );
}
