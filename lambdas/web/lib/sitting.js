// One sitting of the review: its scenes, the question in hand, and what can be undone. It draws nothing.

import { get, post } from "./api.js";
import { date } from "./format.js";

const placeOf = ({ conversation_id: id, start }) => (id === null ? [] : [`${id} ${start}`]);
const marksOf = (scene) => [...placeOf(scene), ...scene.facts.map((fact) => fact.receipt.fact_id)];
const proposalOf = (scene) => scene.choices.find((choice) => choice.like);

export class Sitting {
  scenes = [];
  passed = new Set(); // the marks of what was skipped
  declined = new Set(); // scenes whose proposal is to be asked with the scene
  done = []; // each with its words, and how to undo it
  earlier = 0; // scenes of the pages before this one

  /** Goes on to the first page that has a question which was not skipped. */
  async load() {
    const before = this.scenes;
    let page = { next_offset: 0 };
    do page = await get("review", { offset: page.next_offset });
    while (!page.scenes.some((scene) => this.question(scene)) && page.next_offset !== null);
    this.scenes = page.scenes.filter((scene) => this.question(scene));
    this.earlier += before.filter((scene) => !this.question(scene)).length;
    this.later = page.next_offset === null ? 0 : page.total - page.next_offset;
    this.progress = page.progress;
  }

  async count() {
    this.progress = await get("review/progress");
  }

  /** The scene itself while it asks who was there, then its first open fact. */
  question(scene) {
    if (scene.choices.length && !this.passed.has(placeOf(scene)[0])) return scene;
    return scene.facts.find((fact) => !fact.answered && !this.passed.has(fact.receipt.fact_id));
  }

  get scene() {
    return this.scenes.find((scene) => this.question(scene));
  }

  /** Those of the latest day that has any, as pairs of a scene and its choice. */
  get proposals() {
    const open = this.scenes.filter((scene) => proposalOf(scene) && !this.declined.has(placeOf(scene)[0]));
    const inOrder = open.toSorted((one, other) => new Date(one.start) - new Date(other.start));
    const ofTheDay = inOrder.filter((scene) => date(scene.start) === date(inOrder.at(-1).start));
    return ofTheDay.map((scene) => [scene, proposalOf(scene)]);
  }

  decline(proposed) {
    for (const [scene] of proposed) this.declined.add(placeOf(scene)[0]);
  }

  skip(question) {
    this.#pass(question.receipt ? [question.receipt.fact_id] : placeOf(question));
  }

  skipScene(scene) {
    this.#pass(marksOf(scene));
  }

  async record(chosen, words) {
    const before = chosen.map(([scene]) => [scene, { names: scene.roster }]);
    const notices = await this.#rosters(chosen);
    this.decline(chosen);
    const undo = async () => (await this.#rosters(before), this.#recall(chosen.map(([scene]) => scene)));
    this.done.push({ words: [words, ...notices].join(" "), undo });
    for (const [, choice] of chosen) this.named ||= !choice.kind;
  }

  async answer(scene, fact, answer, text) {
    const { receipt, keys, opens } = fact;
    const path = `review/facts/${receipt.fact_id}`;
    const claims = answer === "mine" && keys.length > 0;
    const lines = claims ? { conversation_id: scene.conversation_id, keys, shown: opens } : null;
    const now = await post(path, { answer, seen: receipt.fact, text, lines });
    Object.assign(fact, { receipt: now, answered: true });
    const undo = async () => {
      const { fact_id: id } = await post(path, { answer: "undo", lines });
      Object.assign(fact, { receipt: { ...receipt, fact_id: id }, answered: false });
      this.#recall([scene]);
    };
    const did = now.pending ? "Stored until Bee answers" : { mine: "Kept", "not-mine": "Forgotten", mend: "Mended" }[answer];
    this.done.push({ words: `${did}: ${text ?? receipt.fact}`, undo });
  }

  async undo() {
    await this.done.at(-1).undo();
    this.done.pop();
  }

  /** People who were just named by hand are offered for the scenes that remain. */
  async offerAgain() {
    this.named = false;
    const { scenes } = await get("review");
    for (const scene of this.scenes.filter((each) => each.choices.length)) {
      const fresh = scenes.find((each) => placeOf(each)[0] === placeOf(scene)[0]);
      if (fresh?.choices.length) scene.choices = fresh.choices;
    }
  }

  async #rosters(chosen) {
    const roster = ([{ conversation_id, start, facts }, { names, opens }]) => {
      return { conversation_id, start, names, shown: opens, facts: facts.map((fact) => fact.receipt.fact_id) };
    };
    const { scenes, notices } = await post("review/rosters", { rosters: chosen.map(roster) });
    chosen.forEach(([scene], index) => {
      // The facts stay as they were read, in the same objects. What their lines show and open may have changed.
      const { facts, ...rest } = scenes[index];
      for (const fact of scene.facts) {
        const fresh = facts.find((each) => each.receipt.fact_id === fact.receipt.fact_id);
        if (fresh && !fact.answered) Object.assign(fact, fresh);
      }
      Object.assign(scene, rest);
    });
    return notices;
  }

  #pass(marks) {
    const added = marks.filter((mark) => !this.passed.has(mark));
    for (const mark of added) this.passed.add(mark);
    const scene = this.scenes.find((each) => marksOf(each).includes(added[0]));
    const undo = () => (added.forEach((mark) => this.passed.delete(mark)), this.#recall([scene]));
    this.done.push({ words: "Skipped.", undo });
  }

  /** An undo may reach back into the page before. */
  #recall(scenes) {
    const gone = scenes.filter((scene) => !this.scenes.includes(scene));
    const marks = gone.flatMap(marksOf);
    this.scenes = [...gone, ...this.scenes.filter((scene) => !marksOf(scene).some((mark) => marks.includes(mark)))];
    this.earlier -= gone.length;
  }
}
