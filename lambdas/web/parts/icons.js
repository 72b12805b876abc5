// Line icons on a 24 px grid. Words always stand beside them, so they are hidden from screen readers.

import { svg } from "../lib/dom.js";

const PATHS = {
  today:
    "M9 6h6a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3zM9 6l1-4h4l1 4M9 18l1 4h4l1-4M10 12l1.5 1.5L14.5 10.5",
  review: "M4 6.5l2 2L9.5 5M4 15.5l2 2L9.5 14M13 7h7M13 16h7",
  receipts: "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zM9 8h6M9 12h6",
  drift: "M3 7h9v10h9M16 7h1M20 7h1",
  capture: "M4 10v4M8 6v12M12 3v18M16 8v8M20 11v2",
  consent: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM9 12l2 2 4-4",
  audit: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  back: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
