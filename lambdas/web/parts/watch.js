// A watch face: the reminder word for word, and its tick.

import { h } from "../lib/dom.js";
import { clock } from "../lib/format.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

const face = (at, ...content) => h(".watch", h(".face", h("p.bar", h("span", "Bee"), h("span", clock(at))), content));

export function ringing(reminder, tick) {
  const [, opening = "", rest, tag = ""] = reminder.text.match(/^(Tick to FORGET:)?(.*?)(\[\w+:\w+\])?$/s);
  const text = h("p.reminder", h("strong", opening), rest, h("small", tag));
  return face(reminder.alarm_at, text, button([icon("tick"), "Tick"], tick, "primary"));
}

export const resting = (title, text) => face(Date.now(), h(".rest", icon("tick"), h("strong", title), h("p", text)));
