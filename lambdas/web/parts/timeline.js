// The value in production over time, drawn against each time that it was said.
// Lengths are percentages, so the drawing fits any width while its text keeps its size.

import { h, svg } from "../lib/dom.js";
import { date, shorten } from "../lib/format.js";

const [TOP, BOTTOM, HEIGHT] = [30, 118, 140];
const [LEFT, RIGHT] = [2, 97];
const LABEL_ROOM = 12;
const LONGEST_LABEL = 14;

export const TRUTH = {
  true: ["good", "True when said"],
  false: ["bad", "Not true when said"],
  null: ["plain", "Not known"],
};

export function timeline({ changes, statements, value, stated_shown: stated }) {
  const start = Math.min(...[...changes, ...statements].map((each) => Date.parse(each.at)));
  const end = Math.max(Date.now(), ...statements.map((each) => Date.parse(each.at)));
  const x = (at) => LEFT + ((RIGHT - LEFT) * (new Date(at) - start)) / (end - start || 1);
  const levels = [...new Set([value, ...changes.map((each) => each.after)])].sort(descending);
  const y = (level) =>
    levels.length > 1 ? TOP + ((BOTTOM - TOP) * levels.indexOf(level)) / (levels.length - 1) : HEIGHT / 2;
  const line = (kind, x1, y1, x2, y2) => svg(`line.${kind}`, { x1: `${x1}%`, y1, x2: `${x2}%`, y2 });

  const steps = changes.map((change, index) => {
    const [from, to, level] = [x(change.at), x(changes[index + 1]?.at ?? end), y(change.after)];
    const last = index === changes.length - 1;
    const place = last ? { x: `${to}%`, "text-anchor": "end" } : { x: `${from}%`, dx: 6 };
    return [
      index > 0 && line("value", from, y(changes[index - 1].after), from, level),
      line("value", from, level, to, level),
      (last || to - from > LABEL_ROOM) &&
        svg("text", { ...place, y: level - 13 }, shorten(change.shown ?? "absent", LONGEST_LABEL)),
    ];
  });
  const dots = statements.map(({ at, true_then: truth }) =>
    svg(`circle.${TRUTH[truth][0]}`, { cx: `${x(at)}%`, cy: y(value), r: 7 }),
  );
  const label = `The value in production, and each time that ${stated} was said. The story below lists them.`;
  const drawn = [...new Set(statements.map((each) => each.true_then))].map((truth) => TRUTH[truth]);
  return h(
    "figure.timeline",
    svg(
      "svg",
      { height: HEIGHT, role: "img", "aria-label": label },
      line("belief", LEFT, y(value), RIGHT, y(value)),
      steps,
      dots,
    ),
    h(".spread.axis", h("time", date(start)), h("time", "Now")),
    h(
      "figcaption.tags",
      h("span.key.stroke", "Production"),
      drawn.map(([tone, text]) => h(`span.key.${tone}`, text)),
    ),
  );
}

function descending(one, other) {
  const numbers = typeof one === "number" && typeof other === "number";
  return numbers ? other - one : String(other).localeCompare(String(one), "en", { numeric: true });
}
