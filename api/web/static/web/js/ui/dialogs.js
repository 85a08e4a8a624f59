import { h, newId } from "./dom.js";
import { toast } from "./toasts.js";
import { button, iconButton } from "./widgets.js";

/** Shows `contents(close)` in a modal dialog. Resolves to what `close` is given, or to null if it is dismissed. */
export function dialog(title, contents) {
  return new Promise((resolve) => {
    const id = newId();
    const close = (answer = null) => {
      resolve(answer);
      element.close();
      element.remove();
    };
    const element = h(
      "dialog",
      { "aria-labelledby": id, onclose: () => close() },
      h("h2", { id }, title),
      contents(close),
      iconButton("cross", "Close", close),
    );
    document.body.append(element);
    element.showModal();
  });
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) element.close();
}

export function confirmed(question, consequence, yes) {
  return dialog(question, (close) => [
    h("p", consequence),
    h(
      "div.row.end",
      button("", "Cancel", close),
      button(".danger", yes, () => close(true)),
    ),
  ]);
}

export function copyable(text, label) {
  return h("input.copyable", {
    value: text,
    readonly: true,
    "aria-label": label,
    onfocus: (event) => event.target.select(),
  });
}

/** Over plain HTTP a page has no clipboard, so the text is shown for copying by hand. */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`The ${what} is copied.`);
  } catch {
    await dialog(`Copy the ${what}`, () => copyable(text, what));
  }
}
