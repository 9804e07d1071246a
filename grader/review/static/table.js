// Points out the candidates whose marks this browser still keeps, because they were not saved.

for (const tag of document.querySelectorAll("[data-draft]")) {
  tag.hidden = localStorage.getItem(tag.dataset.draft) === null;
}
