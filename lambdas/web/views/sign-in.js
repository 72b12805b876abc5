// Shown without a token, with one that is refused, or with an agent's.

import { refusal, signIn } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, form } from "../parts/controls.js";
import { heading, panel } from "../parts/states.js";

export default function signInView({ agent = false } = {}) {
  const problem = agent ? "That is an agent’s token. This page is the wearer’s." : refusal;
  const token = field("Sign-in link or token", "token", { type: "password", required: true });
  return h(
    ".narrow.stack",
    heading("Who said that?", "Earwitness finds the line behind every fact that Bee writes about you."),
    panel(
      "Sign in",
      problem && h("p.banner.bad", { role: "alert" }, problem),
      h("p", "Open the sign-in link that Earwitness printed, or paste it here."),
      form(token, "Sign in", (given) => signIn(given.token.trim().split("#token=").at(-1))),
    ),
  );
}
