// The pieces of a settled claim that a card and the try box share.

import { h } from "../lib/dom.js";
import { capital, plain, when } from "../lib/format.js";
import { badge, empty } from "./states.js";

const VERDICTS = {
  supported: ["good", "Supported"],
  drifted: ["bad", "Drifted"],
  inconclusive: ["warn", "Inconclusive"],
  "unsupported-type": ["plain", "Cannot be compared"],
};

const REASONS = {
  "no-system": "No system named",
  "no-property": "No property named",
  "no-unit": "The value has no unit",
  "unlisted-value": "A value that the registry does not list",
  reading: "A measurement, not a setting",
  "no-value": "No value given",
  question: "A question",
  opinion: "An opinion",
  hypothesis: "A hypothesis",
  plan: "A plan",
  directive: "An instruction",
  "past-belief": "A past belief",
  "single-event": "A single event",
  "other-environment": "Another environment",
  "not-heard": "Not listened to for claims",
  broadcast: "A broadcast",
  "refused-voice": "A voice that refused",
};

export const reason = (name) => REASONS[name] ?? plain(name);

export const driftIsOff = () =>
  empty("Drift is off", "It needs a registry of your systems. Start with: earwitness registry draft . > registry.yaml");

const isClosed = (status) => ["resolved", "dismissed"].includes(status);

export function marks({ verdict, severity, status }) {
  if (isClosed(status)) return h("span.tags", badge("outline", capital(status)));
  return h(
    "span.tags",
    verdict && badge(...VERDICTS[verdict]),
    verdict === "drifted" && severity && badge("outline", `${capital(severity)} severity`),
  );
}

export function versus({ stated_shown: stated, actual_shown: actual, verdict, status }) {
  const side = (label, value) => h("span", h("span.label", label), h("span.value", value ?? "Not known"));
  return h(`span.versus.${isClosed(status) ? "" : (verdict ?? "")}`, side("Said", stated), side("Production", actual));
}

/** An address from a source is followed only if it is a web address. */
export function outward(href, label) {
  return /^https?:\/\//.test(href ?? "") ? h("a.link", { href, target: "_blank", rel: "noreferrer" }, label) : label;
}

export function readings(evidence) {
  const row = ({ source, locator, value, shown, problem, read_at: at, as_of_deploy: frozen }) =>
    h(
      "li",
      h("p", h("strong", source), " ", h("code", locator)),
      problem ? h("p.problem", problem) : h("p", "Value: ", h("strong", shown ?? String(value))),
      h("p.quiet", frozen ? "As of the deploy" : `Read ${when(at)}`),
    );
  return h("ul.rows", evidence.map(row));
}
