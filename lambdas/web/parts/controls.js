// Buttons, fields and forms. Each shows that it is busy, runs once at a time, and says why it failed.

import { fill, h } from "../lib/dom.js";
import "../lib/keys.js";

const TOAST_LASTS = 8000;
let toastTimer;

export function toast(text, tone = "") {
  const tray = document.getElementById("toasts");
  const close = h("button", { type: "button", "aria-label": "Close the message", onclick: clearToast }, "×");
  fill(tray, h(`.toast.${tone}`, h("p", text), close));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, tone === "bad" ? 2 * TOAST_LASTS : TOAST_LASTS);
}

export const clearToast = () => fill(document.getElementById("toasts"));

// Not `disabled`, which would take the focus away.
async function busy(control, work, report) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true";
  try {
    await work();
  } catch (error) {
    report(error.message);
  } finally {
    control.ariaDisabled = null;
  }
}

export function button(label, work, kind = "", attributes = {}) {
  // The second half of a double click would land on whatever has taken this button's place.
  const onclick = (event) => event.detail < 2 && busy(element, work, (message) => toast(message, "bad"));
  const element = h(`button.button.${kind}`, { type: "button", onclick, ...attributes }, label);
  return element;
}

/** `submit` gets the fields by name. What was typed stays when it fails. */
export function form(fields, label, submit, { kind = "primary", beside, layout = "" } = {}) {
  const [send, problem] = [h(`button.button.${kind}`, label), h("p.problem", { role: "alert" })];
  function onsubmit(event) {
    event.preventDefault();
    fill(problem);
    const data = new FormData(element);
    busy(
      send,
      () => submit(Object.fromEntries(data), data),
      (message) => fill(problem, message),
    );
  }
  const element = h(`form.form.${layout}`, { onsubmit }, fields, problem, h(".actions", send, beside));
  return element;
}

const labelled = (label, control, hint) => h("label.field", h("span", label), control, hint && h("small", hint));

export const field = (label, name, { hint, ...attributes } = {}) =>
  labelled(label, h("input", { name, autocomplete: "off", ...attributes }), hint);

export function select(label, name, options, chosen, attributes = {}) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return labelled(label, h("select", { name, ...attributes }, options.map(option)));
}

export const choice = (label, name, { hint, ...attributes } = {}) =>
  h("label.choice", h("input", { type: "checkbox", name, ...attributes }), h("span", label, hint && h("small", hint)));

export const commaList = (text) =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);
