// Where the wearer has been, so that going back finds a view as they left it.

const left = new Map(); // by address: the scroll position, and how many pages were shown
const trail = [];
let goingBack = false;

export let here = {};

history.scrollRestoration = "manual";
addEventListener("scroll", () => here.settled && (here.scroll = scrollY), { passive: true });
document.addEventListener("click", ({ target }) => (goingBack = Boolean(target.closest?.("a.back"))));

/** Call it once for each view that is shown. The browser's Back and a view's own link both count as a return. */
export function arrive() {
  const address = location.hash;
  const isReturn = (goingBack || history.state?.visited) && left.has(address) && address !== trail.at(-1);
  here.settled = goingBack = false;
  here = isReturn ? left.get(address) : { scroll: 0, pages: 1 };
  left.set(address, here);
  if (address === trail.at(-2) && isReturn) trail.pop();
  else if (address !== trail.at(-1)) trail.push(address);
  history.replaceState({ ...history.state, visited: true }, "");
}

export const cameFrom = () => trail.at(-2);

/** Scrolls to where the view was left, once all of it has loaded. */
export function settle(outlet) {
  const place = here;
  const watcher = new MutationObserver(look);
  function look() {
    if (place === here && outlet.querySelector(".loading")) return;
    watcher.disconnect();
    if (place === here && place.scroll) scrollTo(0, place.scroll);
    place.settled = place === here;
  }
  watcher.observe(outlet, { childList: true, subtree: true });
  look();
}
