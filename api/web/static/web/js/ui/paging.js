import { get, nextQuery } from "../client/api.js";
import { h } from "./dom.js";
import { button, empty } from "./widgets.js";

/** Puts the first page of an API list into `list` (an `element` and `add(rows)`), and the rest on request. */
export async function paged(path, query, list, wordsIfEmpty) {
  const more = button(".more", "Show more", load);
  async function load() {
    const page = await get(path, query);
    list.add(page.results);
    query = nextQuery(page);
    more.hidden = !query;
    return page.results.length;
  }
  return (await load()) ? h("div.stack", list.element, more) : empty(wordsIfEmpty);
}
