// The review: one scene at a time. First who was there, then each of its facts, with one tap or key for each.

import { h, redraw } from "../lib/dom.js";
import { count, number, shorten } from "../lib/format.js";
import { keyed } from "../lib/keys.js";
import { here } from "../lib/places.js";
import { SOON, poll } from "../lib/poll.js";
import { Sitting } from "../lib/sitting.js";
import { pickPeople, proposals } from "../parts/company.js";
import { button, clearToast, toast } from "../parts/controls.js";
import { bar, examining } from "../parts/progress.js";
import { askWording } from "../parts/receipt.js";
import { company, factQuestion, sceneHead, transcriptLink, whoQuestion } from "../parts/scene.js";
import { empty, heading, onward, region } from "../parts/states.js";

export default function review() {
  // Coming back from a receipt or a transcript, what was skipped stays skipped, and what was done can be undone.
  const sitting = (here.sitting ??= new Sitting());
  return [heading("Review"), region(() => sitting.load(), () => desk(sitting))];
}

function desk(sitting) {
  const root = h(".stack.review", { "aria-busy": false });
  let isBusy = false;

  /** One answer at a time: a key that is pressed meanwhile would answer a question that is not on the screen yet. */
  const step = (work) => async (...given) => {
    if (isBusy) return;
    isBusy = root.ariaBusy = true;
    clearToast();
    try {
      await work(...given);
      if (!sitting.scene) await sitting.load();
      else if (sitting.named) await sitting.offerAgain();
    } catch (error) {
      toast(error.message, "bad");
      if ([404, 409].includes(error.status)) await sitting.load().catch(() => {});
    }
    isBusy = root.ariaBusy = false;
    draw();
    turnTo();
  };

  function draw() {
    const [{ scene, scenes, earlier, later, progress }, last] = [sitting, sitting.done.at(-1)];
    const total = earlier + scenes.length + later;
    const left = later + scenes.filter((each) => sitting.question(each)).length;
    const undo = last && button("Undo", step(() => sitting.undo()), "", keyed("u"));
    const hint = "Say who was there, then whether each fact is yours.";
    redraw(
      root,
      scene && bar(`${number(total - left)} of ${count(total, "scene")} done`, total - left, total),
      examining(progress),
      (scene || last) && h(".last", h("p", { role: "status" }, last ? shorten(last.words, 110) : hint), undo),
      sitting.proposals.length ? proposed(sitting.proposals) : scene ? drawScene(scene) : finished(progress),
    );
  }

  function proposed(all) {
    async function confirm(chosen) {
      await sitting.record(chosen, `${count(chosen.length, "roster")} recorded.`);
      sitting.decline(all);
    }
    return proposals(all, step(confirm), step(() => sitting.decline(all)));
  }

  function drawScene(scene) {
    const now = sitting.question(scene);
    const skip = step(() => sitting.skip(now));
    const choose = step((choice) => sitting.record([[scene, choice]], `Recorded: ${company(choice.names)}.`));
    const pick = () => !isBusy && pickPeople(scene, choose);
    function ofFact(fact) {
      const answer = step((said, text) => sitting.answer(scene, fact, said, text));
      const mend = () => !isBusy && askWording(fact.receipt, (text) => text, (text) => answer("mend", text));
      return factQuestion(scene, fact, fact === now, { answer, mend, skip });
    }
    return h(
      "article.stack.scene",
      sceneHead(scene),
      whoQuestion(scene, now === scene, { choose, pick, skip }),
      scene.facts.map(ofFact),
      h(".spread", transcriptLink(scene), button("Skip this scene", step(() => sitting.skipScene(scene)), "bare", keyed("x"))),
    );
  }

  function finished({ waiting, unrostered, facts, examined }) {
    if (examined < facts && !waiting) return empty("Nothing to review yet", "Scenes appear here as facts are examined.");
    if (!sitting.passed.size) return empty("All settled", "Nothing is waiting for you.", onward("#/today", "Today"));
    const again = step(() => sitting.passed.clear());
    const skipped = `${count(waiting, "fact")} and ${count(unrostered, "conversation")} stay as they are.`;
    return empty("That is all", skipped, button("Go through what was skipped", again));
  }

  // The question in hand comes into view, with its scene's heading if both fit.
  function turnTo() {
    const now = root.querySelector(".now");
    (now ?? root).tabIndex = -1;
    (now ?? root).focus({ preventScroll: true });
    (root.querySelector(".scene") ?? now ?? root).scrollIntoView({ block: now ? "start" : "end" });
    now?.scrollIntoView({ block: "nearest" });
  }

  // During a first run, only the count moves while a scene is in hand.
  async function look() {
    const before = sitting.progress.examined;
    if (sitting.scene) await sitting.count();
    else await sitting.load();
    if (!isBusy && !sitting.proposals.length) draw();
    return sitting.progress.examined !== before;
  }

  draw();
  poll(() => root.isConnected && Boolean(examining(sitting.progress)), look, SOON);
  return root;
}
