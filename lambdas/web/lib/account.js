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

addEventListener("token", () => ([account, readAt] = [{}, 0]));
