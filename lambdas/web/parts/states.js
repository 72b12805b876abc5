// A view's frame, and its loading, empty and failed states.

import { afterStatus, isWorking } from "../lib/account.js";
import { fill, h, redraw } from "../lib/dom.js";
import { cameFrom, here } from "../lib/places.js";
import { SOON, poll } from "../lib/poll.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

export const heading = (title, lede, aside) =>
  h("header.heading", h("div", h("h1", title), lede && h("p", lede)), aside);
export const back = (href, label) => h("a.link.back", { href }, icon("back"), label);
/** To the view that led here if it is one of `sections`, and otherwise to the first of them. */
export function backTo(sections) {
  const name = cameFrom()?.split("/")[1];
  const [first] = Object.keys(sections);
  const isList = Object.hasOwn(sections, name) && (name !== first || cameFrom() === `#/${first}`);
  return isList ? back(cameFrom(), sections[name]) : back(`#/${first}`, sections[first]);
}
export const onward = (href, label) => h("a.link", { href }, label, icon("next"));
export const panel = (title, ...children) => h("section.panel", h("h2", title), children);
export const badge = (tone, label) => h(`span.badge.${tone}`, label);
export const empty = (title, text, ...more) => h(".empty", h("p.title", title), h("p", text), more);
export const loading = () => h(".loading", { role: "status", "aria-label": "Loading" }, h("i"), h("i"), h("i"));

/** Pairs of a term and its value. A pair with no value is left out. */
export const facts = (...pairs) =>
  h(
    "dl.facts",
    pairs
      .filter((pair) => pair && (pair[1] || pair[1] === 0))
      .map(([term, value]) => h("div", h("dt", term), h("dd", value))),
  );

export function failed(error, retry) {
  if (error.status === 404) return empty("Not found", error.message);
  if (error.code === "bad-input") return empty("Not found", "There is nothing at this address. Check the link.");
  return h(
    ".empty.bad",
    { role: "alert" },
    h("p.title", "That did not load"),
    h("p", error.message),
    button("Try again", retry),
  );
}

/**
 * A region that loads its own data. `draw(data, reload)` gives its content, and `region.reload()` does both again.
 * While `isUnsettled(data)`, it watches for a change.
 */
export function region(load, draw, isUnsettled = () => false) {
  const element = h(".stack", loading());
  let latest = 0;

  function show(data, turn) {
    if (turn !== latest) return;
    redraw(element, draw(data, element.reload));
    async function look() {
      const fresh = await load();
      if (JSON.stringify(fresh) !== JSON.stringify(data) && turn === latest) show(fresh, ++latest);
    }
    if (isUnsettled(data)) poll(() => element.isConnected && turn === latest && isUnsettled(data), look, SOON);
  }

  element.reload = async () => {
    const turn = ++latest;
    try {
      show(await load(), turn);
    } catch (error) {
      if (turn === latest) redraw(element, failed(error, element.reload));
    }
  };
  element.reload();
  return element;
}

/** A region that fills in while receipts and cards are still landing. */
export const filling = (load, draw) => region(afterStatus(load), draw, isWorking);

/** A list that grows a page at a time. `load(cursor)` gives `{items, next}`. */
export function paged(selector, load, drawItem, whenEmpty, within = region) {
  const place = here;
  async function asLeft() {
    let { items, next } = await load();
    for (let shown = 1; next && shown < place.pages; shown++) {
      const page = await load(next);
      [items, next] = [items.concat(page.items), page.next];
    }
    return { items, next };
  }
  return within(asLeft, (first) => {
    if (!first.items.length && !first.next) return whenEmpty;
    const [list, foot] = [h(selector, first.items.map(drawItem)), h(".actions")];
    const offer = (cursor) => fill(foot, cursor && button("Show more", () => more(cursor)));
    async function more(cursor) {
      const { items, next } = await load(cursor);
      const added = items.map(drawItem);
      list.append(...added);
      place.pages++;
      offer(next);
      added[0]?.setAttribute("tabindex", -1);
      added[0]?.focus({ preventScroll: true });
    }
    offer(first.next);
    return [list, foot];
  });
}
