// The wearer's token, and requests made with it.

const KEY = "earwitness-token";
const PATIENCE = 40_000;

// A browser may refuse storage. The token then lasts as long as the page.
let token = stored((storage) => storage.getItem(KEY));
export let refusal = null;

export const isSignedIn = () => Boolean(token);

/** The link carries the token in its fragment, which no server sees. It must not stay in the history either. */
export function takeTokenFromAddress() {
  if (!location.hash.startsWith("#token=")) return;
  keep(new URLSearchParams(location.hash.slice(1)).get("token"));
  history.replaceState(null, "", `${location.pathname}#/today`);
}

export function signIn(given) {
  keep(given);
  dispatchEvent(new Event("session"));
}

export function signOut(why = null) {
  keep(null);
  refusal = why;
  dispatchEvent(new Event("session"));
}

// Another tab has signed in or out.
addEventListener("storage", ({ key }) => {
  const now = stored((storage) => storage.getItem(KEY));
  if ((key !== KEY && key !== null) || now === token) return;
  [token, refusal] = [now, null];
  for (const name of ["token", "session"]) dispatchEvent(new Event(name));
});

export const get = async (path, query) => (await request("GET", path, { query })).json();
export const post = async (path, body) => (await request("POST", path, { body })).json();
export const remove = async (path) => (await request("DELETE", path)).json();

export async function request(method, path, { query = {}, body } = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null && value !== ""));
  const sent = token;
  const response = await fetch(`api/${path}${given.size ? `?${given}` : ""}`, {
    method,
    headers: { Authorization: `Bearer ${encodeURI(sent)}`, ...(body && { "Content-Type": "application/json" }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => {
    throw new Error("Earwitness did not answer. Check your connection, and that it is running.");
  });
  if (response.ok) return response;
  const { error = `Earwitness answered ${response.status}.`, code } = await response.json().catch(() => ({}));
  if (response.status === 401 && sent && sent === token) signOut(error);
  throw Object.assign(new Error(error), { status: response.status, code });
}

function keep(given) {
  [token, refusal] = [given, null];
  stored((storage) => (given ? storage.setItem(KEY, given) : storage.removeItem(KEY)));
  dispatchEvent(new Event("token"));
}

function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
