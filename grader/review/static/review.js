// The candidate's page: the form, its conflicts, and the links that have a key.

import { Remarks } from "./remarks.js";
import { Saver } from "./saver.js";

const form = document.querySelector("#form");
const status = document.querySelector("#status");
const conflict = document.querySelector("#conflict");
const reviews = document.querySelector("#reviews");
const { work } = form.dataset;

const remarks = new Remarks({ work, ...JSON.parse(form.dataset.remarks) }, () => saver.changed());
const saver = new Saver(form.dataset, {
  answers,
  fill,
  failed,
  draft: () => ({ values: values(), remarks: remarks.written() }),
  conflict: (reply) => (reply.other ? chooseMarks(reply) : chooseDecision(reply)),
  refused(message) {
    ask(
      message,
      ["Try again", () => {}],
      ["Only save my marks", () => saver.drop("finish", "work", "decide", "decided")],
    );
  },
  saving() {
    if (!status.classList.contains("flags")) {
      say("Saving…");
    }
  },
  saved(reply, actions) {
    conflict.close();
    say("Saving…");
    showReviews(reply.reviews);
    if (actions.finish && reply.remarks) {
      showFinished(reply.remarks);
    }
  },
  allSaved: () => say("All is saved."),
});

function values() {
  return Object.fromEntries(new FormData(form));
}

function answers() {
  const { notes, recommendation = "", ...lines } = values();
  const scores = Object.fromEntries(Object.entries(lines).map(([id, text]) => [id, Number(text)]));
  return { scores, notes, recommendation, remarks: remarks.written() };
}

function fill(draft) {
  for (const choice of form.querySelectorAll("[type=radio]")) {
    choice.checked = choice.value === String(draft.values[choice.name]);
  }
  form.elements.notes.value = draft.values.notes;
  remarks.fill(draft.remarks ?? remarks.written());
}

function say(text, isProblem = false) {
  status.textContent = text;
  status.classList.toggle("flags", isProblem);
}

function failed(problem) {
  say(`Not saved. ${problem} What you typed and clicked stays on this page.`, true);
}

function showReviews(html) {
  const focused = reviews.querySelector("button:focus");
  reviews.innerHTML = html; // the server has escaped all text in it
  reviews.querySelector(`button[value="${focused?.value}"]`)?.focus();
}

function showFinished(known) {
  remarks.showOthers(known);
  document.querySelector("#finish")?.remove();
  document.querySelector("#changed")?.remove();
  reviews.parentElement.focus();
  reviews.scrollIntoView();
}

// Each choice is a label, what it does, and the text that it stands for.
function ask(question, ...choices) {
  failed(question);
  conflict.querySelector("p").textContent = question;
  choices.forEach(([label, choose, text = ""], at) => {
    const button = conflict.querySelectorAll("button")[at];
    conflict.querySelectorAll("pre")[at].textContent = text;
    button.textContent = label;
    button.onclick = () => {
      conflict.close();
      act(choose());
    };
  });
  conflict.open = true; // `show` would take the keys away from someone who is typing
}

function described({ notes, remarks, scores, recommendation }) {
  const chosen = Object.entries({ ...scores, recommendation }).filter(([, value]) => value !== "");
  return [
    notes || "(no notes)",
    ...remarks.map((each) => `line ${each.last}: ${each.text}`),
    chosen.map(([name, value]) => `${name}: ${value || "-"}`).join(", "),
  ].join("\n");
}

function chooseMarks({ other }) {
  // What only one side has answered stays. The other side's version is kept on the server.
  function choose(counts, givesWay) {
    const scores = { ...givesWay.scores, ...counts.scores };
    const recommendation = counts.recommendation || givesWay.recommendation;
    const more = givesWay.remarks.filter(({ id }) => !counts.remarks.some((r) => r.id === id));
    fill({
      values: { ...scores, recommendation, notes: counts.notes },
      remarks: [...counts.remarks, ...more],
    });
    saver.seen = other.version;
    return { keep: [...(saver.actions.keep ?? []), givesWay] };
  }

  ask(
    "Two windows have different marks. Choose which count; the others are kept.",
    ["Use the unsaved marks", () => choose(answers(), other), described(answers())],
    ["Use the saved marks", () => choose(other, answers()), described(other)],
  );
}

function chooseDecision({ message, decided }) {
  const { decide } = saver.actions;
  ask(
    message,
    [decide ? `Replace it with ${decide}` : "Take it back", () => ({ decided })],
    ["Leave it", () => saver.drop("decide", "decided")],
  );
}

function act(actions) {
  saver.changed(actions);
  saver.save();
}

async function leaveBy(link) {
  await saver.save();
  if (saver.isSaved) {
    location.assign(link.href);
  }
}

form.addEventListener("input", () => saver.changed());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  act({ finish: true, work });
});
reviews.addEventListener("click", ({ target }) => {
  if (target.name === "decide") {
    act({ decide: target.value, decided: Number(target.parentElement.dataset.decided) });
  }
});

const links = [...document.querySelectorAll("a[aria-keyshortcuts]")];
for (const link of links) {
  link.addEventListener("click", (event) => {
    if (!saver.isSaved) {
      event.preventDefault();
      leaveBy(link);
    }
  });
}
document.addEventListener("keydown", (event) => {
  const link = links.find((each) => each.getAttribute("aria-keyshortcuts") === event.key);
  if (event.target.matches("textarea, [type=number]")) {
    if (event.key === "Escape") {
      event.target.blur();
    }
  } else if (link && !(event.ctrlKey || event.metaKey || event.altKey)) {
    leaveBy(link);
  }
});
window.addEventListener("blur", () => saver.save());
window.addEventListener("beforeunload", (event) => {
  if (!saver.isSaved) {
    event.preventDefault();
  }
});

saver.takeDraft();
