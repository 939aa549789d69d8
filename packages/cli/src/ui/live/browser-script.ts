import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Changes only what differs, so that focus, selection, scrolling and what the reader has opened all stay. */
const FOLLOW_FRAMES = `
const frames = new EventSource("frames");
const notice = document.querySelector("#connection");
const keepOpen = (shown, next) => {
  if (shown.tagName === "DETAILS") next.open = shown.open;
  return !shown.isEqualNode(next);
};
const show = ({ data }, text) => {
  const focused = document.activeElement;
  morphdom(document.querySelector("main"), JSON.parse(data), { onBeforeElUpdated: keepOpen });
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  notice.textContent = text;
};
frames.addEventListener("frame", (event) => show(event, ""));
frames.addEventListener("last", (event) => {
  show(event, "The program has ended. This page is final, and cannot be loaded again.");
  frames.close();
});
frames.onerror = () => {
  notice.textContent = "The program no longer answers. This is the last that was seen of it.";
};
`;

export function browserScript(): string {
  const morphdom = createRequire(import.meta.url).resolve("morphdom/dist/morphdom-umd.min.js");
  return `${readFileSync(morphdom, "utf8")}\n{${FOLLOW_FRAMES}}`;
}
