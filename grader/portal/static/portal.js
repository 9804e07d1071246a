// The page works without this. Only the server's clock decides what is late.

function countDown(timer) {
  const end = Date.now() + timer.dataset.seconds * 1000;
  const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");
  const show = () => {
    const left = Math.floor((end - Date.now()) / 1000);
    if (left < 0) {
      document.querySelector("#clock").textContent = "The time is over";
      return;
    }
    const hours = Math.floor(left / 3600);
    timer.textContent = `${hours}:${twoDigits((left / 60) % 60)}:${twoDigits(left % 60)}`;
    setTimeout(show, 250);
  };
  show();
}

function refuseLargeFiles(input) {
  const note = document.querySelector("#too-large");
  input.addEventListener("change", () => {
    const isTooLarge = input.files[0]?.size > Number(input.dataset.most);
    note.textContent = isTooLarge ? input.dataset.tooLarge : "";
    note.hidden = !isTooLarge;
    input.setCustomValidity(note.textContent);
  });
}

document.querySelectorAll("[role=timer]").forEach(countDown);
document.querySelectorAll("#work").forEach(refuseLargeFiles);
for (const time of document.querySelectorAll("time")) {
  const style = { dateStyle: "medium", timeStyle: "long" };
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", style);
}
// A reload should not download the kit again.
history.replaceState(null, "", location.pathname + location.hash);
