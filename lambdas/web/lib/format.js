// Times in the wearer's zone, whatever the browser's is, and amounts in words.

import { account } from "./account.js";

const formats = new Map();

function format(at, options) {
  const zoned = { ...options, timeZone: account.timezone };
  const key = JSON.stringify(zoned);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat("en-GB", zoned));
  return formats.get(key).format(new Date(at));
}

export const clock = (at) => format(at, { hour: "2-digit", minute: "2-digit" });
export const exactClock = (at) => format(at, { timeStyle: "medium" });
export const date = (at) => format(at, { day: "numeric", month: "short", year: "numeric" });
export const longDay = (at) => format(at, { weekday: "long", day: "numeric", month: "long" });
export const isoDate = (at) => format(at, { dateStyle: "short" }).split("/").reverse().join("-");
export const isToday = (at) => date(at) === date(Date.now());

export function day(at) {
  const thisYear = format(at, { year: "numeric" }) === format(Date.now(), { year: "numeric" });
  return thisYear ? format(at, { day: "numeric", month: "short" }) : date(at);
}

export const when = (at) => `${isToday(at) ? "today" : day(at)} at ${clock(at)}`;
export const period = (start, end) =>
  capital(when(start)) +
  (end && when(end) !== when(start) ? ` to ${date(end) === date(start) ? clock(end) : when(end)}` : "");
export const number = (n) => n.toLocaleString("en-GB");
export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
export const times = (n) => ["never", "once", "twice"][n] ?? `${number(n)} times`;
export const shorten = (text, most) =>
  [...text].length > most
    ? `${[...text]
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : text;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const plain = (name) => capital(name.replaceAll("-", " "));

export function span(seconds) {
  const units = [
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size * 1.5) ?? ["second", 1];
  return count(Math.round(Math.abs(seconds) / size), unit);
}
