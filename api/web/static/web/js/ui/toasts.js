import { h } from "./dom.js";
import { iconButton } from "./widgets.js";

const SHOWN_MS = 7000;
const MOST = 3;

export function toast(words, tone = "plain") {
  const toasts = document.getElementById("toasts");
  const element = h(
    `div.toast.${tone}`,
    h("p", words),
    iconButton("cross", "Dismiss", () => element.remove()),
  );
  toasts.append(element);
  if (toasts.children.length > MOST) toasts.firstChild.remove();
  setTimeout(() => element.remove(), SHOWN_MS);
}
