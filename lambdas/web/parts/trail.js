// Rows of the audit trail. They say where and how much, and never what.

import { h } from "../lib/dom.js";
import { capital, count } from "../lib/format.js";

export function removal({ category, voice, part, conversation_id: id, start, end, words, characters, token }) {
  const place = `${part}${id ? ` of conversation ${id}` : ""}, offsets ${start} to ${end}`;
  return h(
    "li.removal",
    h("span", h("strong", capital(category.replaceAll(/[-_]/g, " "))), ` · voice: ${voice}`),
    h("code", token),
    h("small", `${count(words, "word")}, ${count(characters, "character")}. ${capital(place)}.`),
  );
}
