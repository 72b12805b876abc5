// Audit: who read what and what was removed from it, the export, and the purge.

import { get, post, request } from "../lib/api.js";
import { download, h } from "../lib/dom.js";
import { capital, count, when } from "../lib/format.js";
import { afterChange } from "../parts/changes.js";
import { button, field } from "../parts/controls.js";
import { ask } from "../parts/dialog.js";
import { recordingLink } from "../parts/recording.js";
import { empty, facts, heading, onward, paged, panel } from "../parts/states.js";
import { removal } from "../parts/trail.js";

const LARGEST_PAGE = 5000;

export default function audit() {
  const trail = paged(
    "ul.panel.rows.trail",
    load,
    release,
    empty("Nothing has been released", "A row appears each time that speech is read through the gate."),
  );
  const exports = h(".actions", button("Export JSON", exportJson), button("Export CSV", exportCsv));
  const purging = panel(
    "Purge",
    h("p", "Erase every receipt, card and audit row. The consent ledger, your settings and your agent tokens stay."),
    h(
      ".actions",
      button("Purge everything", () => purge(trail.reload), "danger"),
    ),
  );
  return [
    heading("Audit", "Who read what, and what was removed first. Never the words themselves.", exports),
    h(".columns.lead", trail, purging),
  ];
}

async function load(cursor) {
  const { rows, next_cursor: next } = await get("audit", { cursor, limit: 30 });
  return { items: [...Map.groupBy(rows, (row) => row.release).values()], next };
}

function release(rows) {
  const [{ reader, what, at }] = rows;
  const cuts = rows.filter((row) => row.category !== "release");
  const read = whatWasRead(what);
  const list = h("ul", read.links.map((link) => h("li", link)));
  return h(
    "li",
    h("p.label", when(at)),
    h("p", h("strong", capital(reader)), ` read ${read.words}`),
    read.links.length > 3 ? h("details", h("summary", "Which ones"), list) : list,
    cuts.length > 0 && h("details", h("summary", count(cuts.length, "removal")), h("ul.rows", cuts.map(removal))),
  );
}

/** A row names what was read by its ids, which become links. */
function whatWasRead(what) {
  const [, lead, kind, listed] = what.match(/^(.*?)(conversation|receipt|drift card)s? ([\w:., -]+)$/) ?? [];
  if (!listed) return { words: what.replace(/(\w+) \(none\)$/, "$1: there were none"), links: [] };
  const ids = listed.split(", ");
  const link = {
    conversation: (id) => recordingLink(Number(id) || id),
    receipt: (id) => onward(`#/receipts/${id}`, `Receipt ${id}`),
    "drift card": (id) => onward(`#/drift/${id}`, "The card"),
  }[kind];
  return { words: lead + (ids.length > 1 ? count(ids.length, kind) : `a ${kind}`), links: ids.map(link) };
}

async function exportJson() {
  let [rows, cursor] = [[], null];
  do {
    const page = await get("audit", { cursor, limit: LARGEST_PAGE });
    [rows, cursor] = [rows.concat(page.rows), page.next_cursor];
  } while (cursor);
  download("earwitness-audit.json", "application/json", JSON.stringify({ rows }, null, 2));
}

async function exportCsv() {
  let [text, cursor] = ["", null];
  do {
    const response = await request("GET", "audit.csv", { query: { cursor } });
    const page = await response.text();
    text += text ? page.slice(page.indexOf("\n") + 1) : page; // every page begins with the header
    cursor = response.headers.get("X-Next-Cursor");
  } while (cursor);
  download("earwitness-audit.csv", "text/csv", text);
}

function purge(reload) {
  const fields = [
    facts(
      ["Goes for good", "Every receipt, quote, drift card and audit row. Forgotten facts can no longer be restored."],
      ["Is not read again", "All that Bee has recorded or written until now, by you here or by an agent."],
      ["Stays here", "The ledger with its rosters, your settings, agent tokens, and our corrections’ ids and values."],
      ["Stays in Bee", "Its recordings and facts. Backups stay too: a file for good, and AWS's own for a week."],
    ),
    field("Type purge to confirm", "confirm", { required: true, autocapitalize: "none" }),
  ];
  ask("Purge everything?", fields, "Purge", (body) => post("purge", body), afterChange("Purged", reload), "danger");
}
