// Shows remarks under the lines that they are about, and lets the reviewer write their own.

export class Remarks {
  mine = [];

  constructor({ work, mine, ...known }, changed) {
    Object.assign(this, { work, changed });
    this.showOthers(known);
    this.fill(mine);
    for (const file of document.querySelectorAll("[data-file]:has(.line)")) {
      this.offerIn(file);
    }
  }

  showOthers({ others, places }) {
    this.places = places;
    for (const box of document.querySelectorAll(".remark:not(.mine)")) {
      box.remove();
    }
    for (const remark of others) {
      const box = this.newBox("#their-remark", remark);
      box.querySelector(".author").textContent = remark.reviewer;
      box.querySelector(".text").textContent = remark.text;
      if (remark.for_candidate) {
        box.querySelector(".where").append(", for the candidate's letter");
      }
    }
    markLines();
  }

  written() {
    return this.mine.filter((remark) => remark.text.trim());
  }

  fill(remarks) {
    for (const box of document.querySelectorAll(".remark.mine")) {
      box.remove();
    }
    this.mine = [];
    for (const remark of remarks) {
      this.edit({ ...remark });
    }
    markLines();
  }

  // A click on a line's number starts a remark, and one with Shift makes it a range.
  offerIn(file) {
    let start;
    file.addEventListener("click", (event) => {
      const line = event.target.closest(".line > .number")?.parentElement;
      if (line) {
        event.preventDefault();
        const number = Number(line.dataset.line);
        start = event.shiftKey && start ? start : number;
        this.start(file, start, number);
      }
    });
    const form = copyOf("#new-remark");
    const { first, last } = form.elements;
    first.max = last.max = file.querySelectorAll(".line").length;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.start(file, first.valueAsNumber, last.valueAsNumber || first.valueAsNumber);
    });
    file.append(form);
  }

  start(file, ...ends) {
    this.fill(this.written()); // an empty one makes way
    const lines = { first: Math.min(...ends), last: Math.max(...ends) };
    const place = { work: this.work, file: file.dataset.file, ...lines };
    this.edit({ id: crypto.randomUUID(), ...place, text: "" }).focus();
    markLines();
  }

  edit(remark) {
    this.mine.push(remark);
    const box = this.newBox("#my-remark", remark);
    const text = box.querySelector("textarea");
    text.value = remark.text;
    text.addEventListener("input", () => {
      remark.text = text.value;
      this.changed();
    });
    const forCandidate = box.querySelector("[type=checkbox]"); // only in a round with letters
    forCandidate?.toggleAttribute("checked", Boolean(remark.for_candidate));
    forCandidate?.addEventListener("change", () => {
      remark.for_candidate = forCandidate.checked;
      this.changed();
    });
    box.querySelector("button").addEventListener("click", () => {
      if (!remark.text.trim() || confirm("Remove this remark?")) {
        this.fill(this.mine.filter((other) => other !== remark));
        this.changed();
      }
    });
    return text;
  }

  newBox(template, remark) {
    const box = copyOf(template);
    const place = this.places[remark.id] ?? (remark.work === this.work ? remark : {});
    const { file, first, last, quote } = place;
    const details = file && document.getElementById(file);
    const line = first && document.getElementById(`${file}-${last}`);
    Object.assign(box.dataset, line ? { of: file, first, last } : {});
    const lines = first === last ? `line ${last}` : `lines ${first} to ${last}`;
    box.querySelector(".where").textContent = first ? lines : "code that has changed since";
    box.querySelector("pre").textContent = quote ?? "";
    (line || details?.querySelector("summary") || document.querySelector(".source h2")).after(box);
    if (details) {
      details.open = true;
    }
    return box;
  }
}

function markLines() {
  for (const line of document.querySelectorAll(".remarked")) {
    line.classList.remove("remarked");
  }
  for (const { dataset } of document.querySelectorAll(".remark[data-of]")) {
    for (let number = Number(dataset.first); number <= dataset.last; number++) {
      document.getElementById(`${dataset.of}-${number}`).classList.add("remarked");
    }
  }
}

function copyOf(template) {
  return document.querySelector(template).content.firstElementChild.cloneNode(true);
}
