// Naming who was there: a day's proposals together, or one scene's people by hand.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capital, clock, count, day, longDay } from "../lib/format.js";
import { keyed } from "../lib/keys.js";
import { button, choice, commaList, field } from "./controls.js";
import { ask } from "./dialog.js";
import { company, opening, sceneTitle } from "./scene.js";

/** `proposed` are pairs of a scene and a choice, all of one day. `confirm` gets those that stay ticked. */
export function proposals(proposed, confirm, skip) {
  const row = ([scene, { names, like, opens }]) =>
    h(
      "li",
      choice(
        [
          h("strong", `${clock(scene.start)} ${sceneTitle(scene)}`),
          h("span", `${capital(company(names))}, as on ${day(like)}`),
          opening(opens),
        ],
        "proposal",
        { checked: true },
      ),
    );
  const [list, actions] = [h("ul.rows", { onchange: offer }, proposed.map(row)), h(".actions")];
  function offer() {
    const boxes = list.querySelectorAll("input");
    const chosen = proposed.filter((_, index) => boxes[index].checked);
    const lines = chosen.reduce((sum, [, { opens }]) => sum + opens.lines, 0);
    const label = `Confirm ${chosen.length}: opens ${count(lines, "line")}`;
    fill(
      actions,
      button(label, () => confirm(chosen), "primary", { disabled: !chosen.length, ...keyed("a") }),
      button("One by one", skip, "", keyed("s")),
    );
  }
  offer();
  return h(
    "section.panel.ask.now.proposals",
    { tabindex: -1, "aria-label": "Proposed rosters" },
    h("p.label", longDay(proposed[0][0].start)),
    h("h2", "The same people as usual?"),
    h("p.quiet", "Untick any that was something else. Nothing is opened until you confirm."),
    list,
    actions,
  );
}

/** What the roster would open is shown as it is typed, and only what was shown can be recorded. */
export async function pickPeople(scene, choose) {
  const { participants, not_enrolled: strangers } = await get("consent");
  const known = [...participants.map((each) => each.name), ...strangers].toSorted();
  const told = h("p.banner.info", { role: "status" }, "Name at least one person.");
  const people = h(
    ".stack",
    { oninput: () => (clearTimeout(timer), (timer = setTimeout(() => preview().catch(() => {}), 250))) },
    field("Who was there, beside you?", "others", { hint: "Separate names with commas." }),
    known.length > 0 && h("fieldset", h("legend", "Or tick them"), known.map((name) => choice(name, "known", { value: name }))),
  );
  let [shown, timer] = [null, 0];

  function names() {
    const ticked = [...people.querySelectorAll(":checked")].map((box) => box.value);
    return [...new Set(["me", ...ticked, ...commaList(people.querySelector("input").value)])];
  }

  async function preview() {
    const asked = names();
    if (asked.length < 2) return fill(told, "Name at least one person.");
    const body = { names: asked, at: scene.start, preview: true };
    const { opens } = await post(`conversations/${scene.conversation_id}/roster`, body);
    if (String(asked) !== String(names())) return;
    shown = { names: asked, opens };
    fill(told, h("strong", `${capital(company(asked))}. `), opening(opens).map((each) => each && [each.textContent, ". "]));
  }

  async function submit({ group }) {
    const wasShown = String(shown?.names) === String(names());
    if (!wasShown) await preview();
    if (String(shown?.names) !== String(names()) || (!wasShown && shown.opens.lines)) return null;
    if (group.trim()) await post("consent/groups", { name: group, names: shown.names });
    return shown;
  }

  const fields = [people, told, field("Save them as a group (optional)", "group", { maxlength: 100 })];
  ask("Who was there?", fields, "Record", submit, choose);
}
