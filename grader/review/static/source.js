// A link to a file or a line opens the file. The style sheet marks the line.

function show(hash) {
  const target = document.getElementById(hash.slice(1));
  const file = target?.closest("details[data-file]");
  if (!file) return;
  file.open = true;
  target.scrollIntoView({ block: "start" });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#file-']:not(.number)");
  if (link) show(link.hash);
});
show(location.hash);
