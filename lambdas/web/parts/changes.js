// Says what a change to the ledger would open to agents, and afterwards what it erased.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { toast } from "./controls.js";
import { agree, tell } from "./dialog.js";

/** Make a change, once the wearer has seen what it opens. Gives null if they think better of it. */
export async function change(path, body, warning) {
  const { lines, conversations, refused } = (await post(path, { ...body, preview: true })).opens;
  const warnings = [
    warning && h("p.banner.warn", warning),
    h("p", `Agents will be able to read ${count(lines, "more line")}, in ${count(conversations, "conversation")}.`),
    refused.length > 0 && h("p.banner.warn", `Refused to be heard, and is there: ${refused.join(", ")}.`),
  ];
  const label = lines ? `Open ${count(lines, "line")}` : "Record it";
  const agreed = (!lines && !warning) || (await agree("Open these lines to agents?", warnings, label));
  return agreed ? post(path, body) : null;
}

export function report(title, { erased, notices }) {
  const went = [
    erased.quotes && count(erased.quotes, "stored quote"),
    erased.claims && count(erased.claims, "spoken claim"),
  ];
  const lines = [
    went.some(Boolean) && `Erased: ${went.filter(Boolean).join(" and ")}.`,
    erased.reminders && `${count(erased.reminders, "reminder")} rewritten or closed.`,
    !erased.complete && "The rest is being erased in the background.",
    ...notices,
  ].filter(Boolean);
  if (notices.length)
    tell(
      title,
      lines.map((line) => h("p", line)),
    );
  else toast([`${title}.`, ...lines].join(" "));
}

/** What follows a change: the view is read again, then the change is reported. */
export const afterChange = (title, reload) => async (changed) => {
  if (!changed) return;
  await reload();
  report(title, changed);
};
