// The ledger's events, in the wearer's own time and with no internal key.

import { h } from "../lib/dom.js";
import { capital, period, when } from "../lib/format.js";
import { recordingLink } from "./recording.js";
import { panel } from "./states.js";

const LATEST = 8;
const STRETCH = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d) to (\d\d:\d\d) UTC$/;
const DAY = 86_400_000;

export function events(all) {
  const list = (some) => h("ol.story", some.map(row));
  const earlier = h("details", h("summary", "Earlier changes"));
  earlier.addEventListener("toggle", () => earlier.append(list(all.slice(LATEST))), { once: true });
  return panel(
    "Every change",
    all.length ? list(all.slice(0, LATEST)) : h("p.quiet", "The ledger has not been changed yet."),
    all.length > LATEST && earlier,
  );
}

const row = ({ at, action, subject, detail, conversation_id: id }) =>
  h(
    "li.shift",
    h("p.label", when(at)),
    action === "set"
      ? h("p", h("strong", subject), `: ${detail}`)
      : [h("p", h("strong", capital(action)), subject && `: ${subject}`), detail && h("p.quiet", readable(detail))],
    id && recordingLink(id),
  );

function readable(detail) {
  const [, day, from, to] = detail.match(STRETCH) ?? [];
  if (!day) return /^[0-9a-f]{16}$/.test(detail) ? "One line" : capital(detail);
  const [start, end] = [from, to].map((time) => Date.parse(`${day}T${time}Z`));
  return period(start, end < start ? end + DAY : end);
}
