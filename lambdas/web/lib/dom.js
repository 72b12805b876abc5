// The only way that anything reaches the document. A string becomes a text node, so speech cannot become markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("p.quiet", {id: "x", onclick}, "text", child)`. The attributes may be left out, and empty children are skipped. */
export const h = (selector, ...rest) => make((tag) => document.createElement(tag), selector, rest);
export const svg = (selector, ...rest) => make((tag) => document.createElementNS(SVG, tag), selector, rest);

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

/** Redraws without dropping a keyboard user: focus returns to the same control, or else to the region. */
export function redraw(region, ...children) {
  const held = document.activeElement;
  if (!region.contains(held)) return fill(region, children);
  const namesakes = () =>
    [...region.querySelectorAll("a, button, summary, input")].filter((each) => nameOf(each) === nameOf(held));
  const place = namesakes().indexOf(held);
  fill(region, children);
  region.tabIndex = -1;
  const fallback = region.checkVisibility() ? region : document.getElementById("main");
  (namesakes()[place] ?? fallback).focus({ preventScroll: true });
}

export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function make(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag || "div");
  if (classes.length) element.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}
