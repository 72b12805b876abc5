// Settings: reminders and retention, Bee's status, agents and their tokens, and the store's own settings.

import { loadAccount } from "../lib/account.js";
import { get, post, remove, signOut } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { capital, count, when } from "../lib/format.js";
import { button, choice, commaList, field, form, toast } from "../parts/controls.js";
import { ask, tell } from "../parts/dialog.js";
import { badge, facts, heading, panel, region } from "../parts/states.js";

const CHECKS = { ok: "good", failed: "bad", off: "plain" };
const SCOPES = {
  todos: ["To-dos", "Read, make and complete your own. Never Earwitness’s reminders."],
  calendar: ["Calendar", "Today’s events, scrubbed. Never mail."],
  places: ["Places", "Where you are and have been, with addresses."],
  photos: ["Photos", "As they are. Nobody in them is hidden."],
};

export default function settings() {
  const load = () => Promise.all([get("settings"), loadAccount({ again: true })]);
  return [
    heading(
      "Settings",
      null,
      button("Sign out", () => signOut()),
    ),
    region(load, (both, reload) => draw(...both, reload)),
  ];
}

function draw({ settings: current, storage }, status, reload) {
  return h(
    ".columns",
    h(".stack", preferences(current, reload), agents(status, current, reload)),
    h(
      ".stack",
      bee(status, reload),
      panel("Storage", h("p.quiet", "As the store itself reports it."), facts(...Object.entries(storage))),
    ),
  );
}

function preferences(current, reload) {
  const whole = (label, name, min, max, hint) =>
    field(label, name, { type: "number", required: true, min, max, hint, value: current[name] });
  const time = (label, name) => field(label, name, { type: "time", required: true, value: current[name].slice(0, 5) });
  const fields = [
    whole(
      "Reminders a day",
      "reminders_per_day",
      0,
      24,
      "The most doubtful facts ring first. The rest wait on this page.",
    ),
    h(".pair", time("Quiet from", "quiet_from"), time("Quiet until", "quiet_until")),
    h("small", "Equal times mean no quiet hours."),
    choice("Ring when only a speaker label is missing", "ring_unlabelled", {
      checked: current.ring_unlabelled,
      hint: "If Bee labels nobody, that is every true fact.",
    }),
    whole("Days of retention", "retention_days", 1, 36_500, "Older receipts, cards and audit rows are erased."),
    field("Words that are no person’s name", "keep_words", {
      value: current.keep_words.join(", "),
      hint: "Agents get these unscrubbed, like the registry’s words. Separate them with commas.",
    }),
  ];
  async function save(given) {
    const [days, reminders] = [Number(given.retention_days), Number(given.reminders_per_day)];
    const send = () =>
      post("settings", {
        ...given,
        retention_days: days,
        reminders_per_day: reminders,
        ring_unlabelled: "ring_unlabelled" in given,
        keep_words: commaList(given.keep_words),
      });
    const saved = () => reload().then(() => toast("Saved."));
    if (days >= current.retention_days) return send().then(saved);
    ask(
      "Shorten the retention?",
      h("p", `Whatever is older than ${count(days, "day")} is erased for good.`),
      "Shorten it",
      send,
      saved,
      "danger",
    );
  }
  return panel("Wrist and retention", form(fields, "Save", save));
}

function bee(status, reload) {
  const checks = h("ul.rows");
  const row = ({ capability, state, detail, remedy }) =>
    h(
      "li",
      h(".spread", h("strong", capability), badge(CHECKS[state] ?? "warn", state === "ok" ? "OK" : capital(state))),
      h("p", detail),
      remedy && h("p.quiet", remedy),
    );
  const examine = async () => redraw(checks, (await get("doctor")).checks.map(row));
  const pause = () => post("settings", { paused: !status.paused }).then(reload);
  const following = status.last_pass ? ["good", "Following"] : ["info", "Waiting for the first pass"];
  return panel(
    "Bee",
    facts(
      ["Status", badge(...(status.paused ? ["warn", "Paused"] : status.problem ? ["bad", "Failing"] : following))],
      ["Wearer", status.wearer],
      ["Time zone", status.timezone],
      ["Last pass", status.last_pass && capital(when(status.last_pass))],
      ["Jobs", `${status.waiting_jobs} waiting, ${status.failing_jobs} failing`],
      ["Drift", status.drift ? "On" : "Off: there is no registry"],
      ["Amazon Bedrock", status.bedrock ? "On, for released text only" : "Off"],
    ),
    h(".actions", button(status.paused ? "Resume" : "Pause", pause), button("Run a check-up", examine)),
    checks,
  );
}

function agents({ mcp_url: address, mcp_protocol_floor: floor }, { mcp_floor: floored }, reload) {
  const toggle = () => post("settings", { mcp_floor: !floored }).then(reload);
  return panel(
    "Agents",
    h("p.quiet", "An agent’s token reads the downstream view. It can decide nothing."),
    facts(["MCP address", h("code", address)], ["Protocol floor", h("code", floor)]),
    h(".actions", button(floored ? "Admit older MCP clients" : "Turn away older MCP clients", toggle)),
    h("p.quiet", "Bee’s own tools read through the same gate once you run ", h("code", "earwitness proxy"), "."),
    region(() => get("tokens"), tokens),
  );
}

function tokens({ tokens: all }, reload) {
  const revoke = ({ id, name }) =>
    ask(
      `Revoke ${name}?`,
      h("p", "That agent is shut out at once."),
      "Revoke",
      () => remove(`tokens/${id}`),
      reload,
      "danger",
    );
  const allow = ({ id, name, scopes }) =>
    ask(
      `What may ${name} reach?`,
      Object.entries(SCOPES).map(([scope, [label, hint]]) =>
        choice(label, scope, { checked: scopes.includes(scope), hint }),
      ),
      "Save",
      (given) => post(`tokens/${id}/scopes`, { scopes: Object.keys(given) }),
      reload,
    );
  const allowed = ({ scopes }) => scopes.map((scope) => SCOPES[scope][0]).join(", ") || "No scopes";
  const row = (token) =>
    h(
      "li.spread",
      h("div", h("strong", token.name), h("p.quiet", `Made ${when(token.created_at)} · ${allowed(token)}`)),
      h(
        ".actions",
        button("Scopes", () => allow(token), "", { "aria-label": `Scopes of ${token.name}` }),
        button("Revoke", () => revoke(token), "danger", { "aria-label": `Revoke ${token.name}` }),
      ),
    );
  async function create(body) {
    const { name, token } = await post("tokens", body);
    await reload();
    const copy = button("Copy", () => navigator.clipboard.writeText(token).then(() => redraw(copy, "Copied")));
    tell(
      `The token for ${name}`,
      h("p", "Copy it now. It is shown this once."),
      h("code.secret", token),
      h(".actions", copy),
    );
  }
  return [
    all.length ? h("ul.rows", all.map(row)) : h("p.quiet", "No agent has a token."),
    form(field("Name of a new agent", "name", { required: true, maxlength: 100 }), "Create a token", create, {
      layout: "inline",
      kind: "",
    }),
  ];
}
