// Consent: the ledger of people, private hours and the wearer's own labels, and every change to it.

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capital, count, date, when } from "../lib/format.js";
import { afterChange, change as changeLedger } from "../parts/changes.js";
import { button, field, form, select } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { hasRefused, recordConsent, standing } from "../parts/people.js";
import { empty, heading, onward, panel, region } from "../parts/states.js";
import { storedRosters } from "./voices.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const LATEST = 8;

export default function consent() {
  const lede = "A state for every voice. Unknown is never consent, and a change holds from the very next read.";
  return [heading("Did they agree?", lede), region(() => get("consent"), draw)];
}

function draw(ledger, reload) {
  const change = (title, path, body) => changeLedger(`consent/${path}`, body).then(afterChange(title, reload));
  return h(
    ".columns.lead",
    h(".stack", people(ledger, change, reload), privateHours(ledger, change, reload), ownLabels(ledger, change)),
    h(".stack", events(ledger), rosters(ledger, reload)),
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
  const enrolled = (person) =>
    row(
      person.name,
      person.standing,
      describe(person),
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

function describe({ role, state, standing: now, until, labels, enrolled, lines_labelled: lines }) {
  const notes = [
    role && capital(role),
    until && `${now === state ? "Until" : "Consent ended on"} ${date(until)}`,
    labels.length && `Also ${labels.join(", ")}`,
    !enrolled && "Un-enrolled, and the refusal stands",
    `${count(lines, "line")} labelled`,
  ];
  const unseen =
    "Bee has never labelled them, so this refusal alone withholds nothing. Use rosters in Capture, or private hours.";
  return [h("p.quiet", notes.filter(Boolean).join(" · ")), hasRefused(state) && !lines && h("p.banner.warn", unseen)];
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

function events({ events: all }) {
  const row = ({ version, at, action, subject, detail, conversation_id: id }) =>
    h(
      "li.shift",
      h("p.label", `${version} · ${when(at)}`),
      action === "set"
        ? h("p", h("strong", subject), `: ${detail}`)
        : [h("p", h("strong", capital(action)), subject && `: ${subject}`), detail && h("p.quiet", detail)],
      id && onward(`#/capture/${id}`, "Conversation"),
    );
  const list = (some) => h("ol.story", some.map(row));
  return panel(
    "Every change",
    all.length ? list(all.slice(0, LATEST)) : h("p.quiet", "The ledger has not been changed yet."),
    all.length > LATEST && h("details", h("summary", "Earlier changes"), list(all.slice(LATEST))),
  );
}
