// Signs in, then shows the view that the address names. A view's module is fetched when it is first opened.

import { account, loadAccount } from "./lib/account.js";
import { isSignedIn, takeTokenFromAddress } from "./lib/api.js";
import { fill } from "./lib/dom.js";
import { arrive, settle } from "./lib/places.js";
import { clearToast, toast } from "./parts/controls.js";
import { SECTIONS, drawBanners, drawNav } from "./parts/shell.js";
import { empty, failed, heading, loading } from "./parts/states.js";

const main = document.getElementById("main");
const outlet = document.getElementById("view");
let visit = 0;

async function build(name, rest) {
  if (!isSignedIn()) return (await import("./views/sign-in.js")).default();
  if (!Object.hasOwn(SECTIONS, name))
    return [heading("Not found"), empty("There is no such page", "Pick a view from the menu.")];
  const [module] = await Promise.all([import(`./views/${name}.js`), loadAccount()]);
  if (account.view !== "wearer") return (await import("./views/sign-in.js")).default({ agent: true });
  return module.default(...rest);
}

async function show({ moveFocus }) {
  const mine = ++visit;
  clearToast();
  if (location.hash.startsWith("#token=")) {
    const problem = await takeTokenFromAddress();
    if (mine !== visit) return;
    if (problem) toast(problem, "bad");
  }
  arrive();
  const [name = "today", ...rest] = location.hash.slice(1).split("/").filter(Boolean);
  const section = SECTIONS[name];
  document.title = section?.title && isSignedIn() ? `${section.title} · Earwitness` : "Earwitness";
  document.querySelector("dialog")?.close();
  drawNav(isSignedIn(), section?.under ?? name);
  fill(outlet, loading());
  const view = await build(name, rest).catch((error) => [
    heading(section?.title ?? "Earwitness"),
    failed(error, () => location.reload()),
  ]);
  if (mine !== visit) return;
  fill(outlet, view);
  drawBanners();
  if (moveFocus) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
  settle(outlet);
}

document.getElementById("skip").addEventListener("click", () => main.focus());
addEventListener("hashchange", () => show({ moveFocus: true }));
addEventListener("session", () => show({ moveFocus: true }));
addEventListener("account", drawBanners);
show({ moveFocus: false });
