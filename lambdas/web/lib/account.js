// Whose account this is, and how the engine is doing. Read at most once a minute, unless something changed it.

import { get } from "./api.js";

const FRESH = 60_000;

export let account = {};
let readAt = 0;

export async function loadAccount({ again = false } = {}) {
  if (!again && Date.now() - readAt < FRESH) return account;
  account = await get("status");
  readAt = Date.now();
  dispatchEvent(new Event("account"));
  return account;
}

/** Whether receipts and cards are still landing, as in a first run. */
export const isWorking = () =>
  !account.paused && (account.reading_account || account.waiting_jobs > account.failing_jobs);

/** The status is read first, so that whatever is loaded after the work has ended is complete. */
export const afterStatus = (load) => async () => {
  if (isWorking()) await loadAccount({ again: true });
  return load();
};

addEventListener("token", () => ([account, readAt] = [{}, 0]));
