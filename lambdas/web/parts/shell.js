// What stands around every view: the menu, and banners about the account.

import { account } from "../lib/account.js";
import { plainly } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { count } from "../lib/format.js";
import { icon } from "./icons.js";

export const SECTIONS = {
  today: { title: "Today", menu: "tabs" },
  review: { title: "Review", menu: "tabs" },
  receipts: { title: "Receipts", menu: "tabs" },
  backlog: { title: "Backlog", under: "receipts" },
  drift: { title: "Drift", menu: "tabs" },
  heard: { title: "Heard", under: "drift" },
  capture: { title: "Capture", menu: "tabs" },
  consent: { title: "Consent", menu: "tabs" },
  audit: { title: "Audit", menu: "tools" },
  settings: { title: "Settings", menu: "tools" },
};

export function drawNav(signedIn, current) {
  const item = ([name, { title }]) =>
    h(
      "li",
      h("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, icon(name), h("span", title)),
    );
  const list = (menu) =>
    h(
      `ul.${menu}`,
      Object.entries(SECTIONS)
        .filter(([, each]) => each.menu === menu)
        .map(item),
    );
  fill(document.getElementById("nav"), signedIn && [list("tabs"), list("tools")]);
}

export function drawBanners() {
  const banner = (tone, title, text) => h(`p.banner.${tone}`, h("strong", title), " ", text);
  fill(
    document.getElementById("banners"),
    account.sample && h("p.sample", h("strong", "Sample data"), " Everyone here is invented."),
    account.paused && banner("warn", "Paused.", "Nothing is read and nothing rings. Resume in Settings."),
    account.problem && banner("bad", "The last pass failed.", plainly(account.problem)),
    account.reading_account && banner("info", "Reading your account.", "The newest facts get their receipts first."),
    account.failing_jobs > 0 && banner("warn", `${count(account.failing_jobs, "job")} failed.`, "Each is tried again."),
  );
}

/** The views that share one entry of the menu. */
export function siblings(current, ...names) {
  const link = (name) =>
    h("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, SECTIONS[name].title);
  return h("nav.switch", { "aria-label": `Parts of ${SECTIONS[names[0]].title}` }, names.map(link));
}
