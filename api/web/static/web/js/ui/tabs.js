import { h, newId } from "./dom.js";

/** Each tab is `{ title, panel, onOpen }`. The first starts open. */
export function tabs(all) {
  const handles = all.map(({ title, panel }, index) => {
    const handle = h("button", { type: "button", role: "tab", id: newId(), onclick: () => open(index) }, title);
    panel.role = "tabpanel";
    panel.setAttribute("aria-labelledby", handle.id);
    return handle;
  });

  function open(chosen) {
    handles.forEach((handle, index) => {
      handle.ariaSelected = String(index === chosen);
      handle.tabIndex = index === chosen ? 0 : -1;
      all[index].panel.hidden = index !== chosen;
    });
    return all[chosen].onOpen?.();
  }

  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const usable = handles.filter((handle) => !handle.hidden);
    const next = usable.at((usable.indexOf(event.target) + step) % usable.length);
    next.focus();
    next.click();
  }

  open(0);
  return {
    element: h(
      "section.card.tabs",
      h("div", { role: "tablist", onkeydown }, handles),
      all.map(({ panel }) => panel),
    ),
    offer(title, isOffered) {
      handles[all.findIndex((tab) => tab.title === title)].hidden = !isOffered;
    },
  };
}
