// Single keys that press a view's buttons. A button says its key with `aria-keyshortcuts`.

/** The attributes of a button that `key` presses. */
export const keyed = (key) => (key ? { "aria-keyshortcuts": key } : {});

document.addEventListener("keydown", (event) => {
  // A key that is held down must not go on to answer a question that nobody has read.
  if (event.repeat && event.key === "Enter" && event.target.closest?.("button")) return event.preventDefault();
  const isTyping = event.target.closest?.("input:not([type=checkbox]), select, textarea");
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (event.repeat || isTyping || isChord || !/^\w$/.test(event.key) || document.querySelector("dialog")) return;
  const control = document.querySelector(`#view [aria-keyshortcuts="${event.key.toLowerCase()}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
});
