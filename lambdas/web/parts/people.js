// A voice's standing, and the dialog that records a person's or a cluster's consent.

import { h } from "../lib/dom.js";
import { capital, isoDate } from "../lib/format.js";
import { afterChange, change } from "./changes.js";
import { choice, commaList, field } from "./controls.js";
import { ask } from "./dialog.js";
import { badge } from "./states.js";

const STANDINGS = {
  consented: ["good", "Agents get their words, scrubbed."],
  unknown: ["warn", "Only you see their words."],
  declined: ["bad", "Nobody sees their words. Stored quotes are erased."],
  revoked: ["violet", "They took their consent back. The same as declined."],
};

export const standing = (name, label = capital(name)) => badge(STANDINGS[name][0], label);
export const hasRefused = (state) => ["declined", "revoked"].includes(state);

/** `person` may be empty, for a new one. With `conversation_id`, it is a cluster in that conversation. */
export function recordConsent(person, reload) {
  const { name, state = "unknown", role, until, labels = [], conversation_id } = person;
  const end = field("Last day of consent (optional)", "until", { type: "date", value: until && isoDate(until) });
  const showEnd = (chosen) => (end.hidden = chosen !== "consented");
  const offered = Object.entries(STANDINGS).filter(([each]) => each !== "unknown" || !hasRefused(state));
  const option = ([value, [, hint]]) =>
    choice(capital(value), "state", { type: "radio", value, hint, checked: value === state });
  const details = [
    field("Role (optional)", "role", { value: role, maxlength: 100 }),
    field("Other names that Bee gives them (optional)", "labels", {
      value: labels.join(", "),
      hint: "Separate them with commas.",
    }),
  ];
  showEnd(state);
  const fields = [
    !name && field("Name", "name", { required: true, maxlength: 100 }),
    h(
      "fieldset",
      { onchange: ({ target }) => showEnd(target.value) },
      h("legend", "What did they say?"),
      offered.map(option),
    ),
    end,
    !conversation_id && details,
  ];
  function save(given) {
    const more = conversation_id ? { conversation_id } : { role: given.role, labels: commaList(given.labels) };
    const entries = Object.entries({ until: (!end.hidden && given.until) || null, ...more });
    // The name may be enrolled already, so a field that began empty and stayed empty must change nothing.
    const filled = entries.filter(([, value]) => "state" in person || (value && value.length !== 0));
    return change("consent/people", { name: name ?? given.name, state: given.state, ...Object.fromEntries(filled) });
  }
  ask(
    name ? `Consent of ${name}` : "Enrol a person",
    fields,
    "Record",
    save,
    afterChange("Recorded in the ledger", reload),
  );
}
