// Each request costs money, so polling slows while nothing changes, and stops while nobody can be looking.

export const SOON = 2000; // while something is known to be on its way
const SLOWEST = 120_000;
const IDLE = 15 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "visibilitychange"];

/** Calls `step` for as long as it is `wanted()`. `step` answers whether anything changed. */
export function poll(wanted, step, fastest = 15_000) {
  const ended = new AbortController();
  let [wait, activeAt, asleep] = [fastest, Date.now(), false];

  async function turn() {
    if (!wanted()) return ended.abort();
    asleep = document.hidden || Date.now() - activeAt > IDLE;
    if (asleep) return;
    const changed = await step().catch(() => false);
    wait = changed ? fastest : Math.min(wait * 1.5, SLOWEST);
    setTimeout(turn, wait);
  }

  function wake() {
    activeAt = Date.now();
    if (asleep) turn();
  }

  for (const sign of SIGNS_OF_LIFE) document.addEventListener(sign, wake, { signal: ended.signal });
  setTimeout(turn, wait);
}
