// Shows the screen that the URL's fragment names.

import { Problem, queryString } from "./client/api.js";
import { closeDialogs } from "./ui/dialogs.js";
import { fill, h } from "./ui/dom.js";
import { button } from "./ui/widgets.js";

export const linkTo = (path, query) => `#${path}${queryString(query)}`;

export function go(path, query) {
  location.hash = linkTo(path, query);
}

/** Draws the present screen afresh. */
export const refresh = () => dispatchEvent(new Event("hashchange"));

export function setTitle(title) {
  document.title = title ? `${title} · Menagerie` : "Menagerie";
}

function failure(problem) {
  const isMissing = problem.code === "not_found";
  const way = isMissing ? h("a.button", { href: "#/" }, "Back to the games") : button("", "Try again", refresh);
  const title = isMissing ? "Nothing here" : "That did not work";
  return { title, element: h("div.page.failure", h("h1", title), h("p", problem.message), way) };
}

async function screenAt(routes, signal) {
  const [path, search] = (location.hash.slice(1) || "/").split("?");
  const [pattern, screen] = routes.find(([pattern]) => pattern.test(path)) ?? [];
  try {
    if (!screen) throw new URIError();
    const id = decodeURIComponent(pattern.exec(path)[1] ?? "");
    return await screen({ id, query: Object.fromEntries(new URLSearchParams(search)), signal });
  } catch (error) {
    if (error instanceof URIError)
      return failure(new Problem({ code: "not_found", detail: "This link leads nowhere." }));
    if (error instanceof Problem) return failure(error);
    throw error;
  }
}

/**
 * A route is a pattern and a screen: `async ({ id, query, signal }) => ({ title, element })`.
 * `id` is the pattern's group, and `signal` aborts when the visitor leaves.
 */
export function startRouter(routes) {
  const main = document.querySelector("main");
  let visit = null;
  async function show() {
    const isFirst = !visit;
    visit?.abort();
    const { signal } = (visit = new AbortController());
    closeDialogs();
    main.inert = true;
    const { title, element } = await screenAt(routes, signal);
    if (signal.aborted) return;
    main.inert = false;
    setTitle(title);
    fill(main, element);
    scrollTo(0, 0);
    if (!isFirst) main.focus({ preventScroll: true });
  }
  addEventListener("hashchange", show);
  return show();
}
