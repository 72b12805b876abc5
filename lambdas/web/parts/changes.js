// Says what a change to the ledger erased, and what it could not.

import { h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { toast } from "./controls.js";
import { tell } from "./dialog.js";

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
  await reload();
  report(title, changed);
};
