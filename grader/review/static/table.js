// The table's keys, the reviewer's place in it, and the marks that were not saved.

const links = [...document.querySelectorAll(".candidates tbody th a")];

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return []; // the browser forbids storage, so it keeps no drafts
  }
}

function showDrafts() {
  const keys = storedKeys();
  for (const tag of document.querySelectorAll("[data-draft]")) {
    tag.hidden = !keys.some((key) => key.startsWith(tag.dataset.draft));
  }
}

function goTo(link, block) {
  link?.focus({ preventScroll: true });
  link?.closest("tr").scrollIntoView({ block });
}

function move(step) {
  const at = links.indexOf(document.activeElement);
  if (at < 0) {
    goTo(document.querySelector("[data-place]") ?? links[0], "nearest");
  } else if (links[at + step]) {
    goTo(links[at + step], "nearest");
  } else {
    document.querySelector(step > 0 ? "[rel=next]" : "[rel=prev]")?.click();
  }
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const actions = {
    j: () => move(1),
    k: () => move(-1),
    "/": () => document.querySelector("[type=search]").select(),
  };
  if (links.includes(event.target)) {
    actions.ArrowDown = actions.j;
    actions.ArrowUp = actions.k;
  }
  if (actions[event.key]) {
    event.preventDefault();
    actions[event.key]();
  }
}

// The browser's Back button then leads to the same place as the candidate's link to the table.
function rememberPlace({ currentTarget: link }) {
  const address = new URL(location.href);
  address.search = link.search;
  address.searchParams.set("at", link.pathname.split("/").pop());
  history.replaceState(null, "", address);
}

for (const link of links) link.addEventListener("click", rememberPlace);
document.addEventListener("keydown", onKey);
addEventListener("storage", showDrafts);
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload(); // the marks may have changed since
});
showDrafts();
goTo(document.querySelector("[data-place]"), "center");
