// Modal dialogs. The browser traps the focus, closes on Escape, and gives the focus back.

import { h } from "../lib/dom.js";
import { button, form } from "./controls.js";

/** `draw(close)` gives the content. */
export function dialog(title, draw) {
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() });
  element.append(
    h(
      ".stack",
      h("h2", title),
      draw(() => element.close()),
    ),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** A form in a dialog. It closes once `submit` has given an answer, and `then` gets the answer. */
export function ask(title, fields, label, submit, then, kind = "primary") {
  dialog(title, (close) => {
    async function send(...values) {
      const answer = await submit(...values);
      if (answer === null) return;
      close();
      await then(answer);
    }
    const hasNoField = ![fields].flat(Infinity).some((each) => each?.querySelector?.("input, select"));
    return form(fields, label, send, { kind, beside: button("Cancel", close, "", { autofocus: hasNoField }) });
  });
}

/** Whether the wearer presses `label`, and does not cancel. */
export const agree = (title, content, label, kind = "primary") =>
  new Promise((answer) => {
    const actions = (close) => [
      button(label, () => (answer(true), close()), kind),
      button("Cancel", close, "", { autofocus: true }),
    ];
    dialog(title, (close) => [content, h(".actions", actions(close))]).addEventListener("close", () => answer(false));
  });

export const tell = (title, ...content) =>
  dialog(title, (close) => [content, h(".actions", button("Done", close, "primary"))]);
