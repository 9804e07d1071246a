// Saves a candidate's marks as they are typed, and follows the links that have a key.

const PAUSE = 400; // milliseconds after the last key
const RETRY = 3000;

const form = document.querySelector("#form");
const status = document.querySelector("#status");
const conflict = document.querySelector("#conflict");
const { work, draft } = form.dataset;
let { seen, page } = form.dataset;
let saved = JSON.stringify(values());
let saving = Promise.resolve(true);
let timer;

function values() {
  return Object.fromEntries(new FormData(form));
}

function isSaved() {
  return JSON.stringify(values()) === saved;
}

function say(text, isProblem = false) {
  status.textContent = text;
  status.classList.toggle("flags", isProblem);
}

// Until the server has them, the browser keeps the marks too. Its settings may forbid that.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function restoreDraft() {
  const kept = withStorage((storage) => JSON.parse(storage.getItem(draft)));
  if (kept) {
    ({ seen, page } = kept);
    for (const [name, value] of Object.entries(kept.values)) {
      form.elements[name].value = value;
    }
    saved = "";
    save();
  }
}

function saveSoon() {
  withStorage((storage) =>
    storage.setItem(draft, JSON.stringify({ seen, page, values: values() })),
  );
  if (!status.classList.contains("flags")) {
    say("Saving…");
  }
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

// One request at a time, so that an older one cannot arrive last. Gives whether all is saved.
function save(action) {
  clearTimeout(timer);
  saving = saving.then(() => send(action));
  return saving;
}

async function send(action) {
  if (action || !isSaved()) {
    const sent = values();
    const problem = await post(sent, action);
    if (problem) {
      say(`Not saved. ${problem} Your text stays on this page.`, true);
      return false;
    }
    saved = JSON.stringify(sent);
  }
  if (isSaved()) {
    withStorage((storage) => storage.removeItem(draft));
    conflict.hidden = true;
    say("All is saved.");
  }
  return isSaved();
}

// Gives what went wrong, if anything.
async function post({ notes, recommendation = "", ...lines }, action) {
  const scores = Object.fromEntries(Object.entries(lines).map(([id, text]) => [id, Number(text)]));
  try {
    const reply = await fetch(location.pathname, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ scores, notes, recommendation, work, page, seen, ...action }),
      signal: AbortSignal.timeout(10 * RETRY),
    });
    if (reply.status === 413) {
      return "The notes are far too long.";
    }
    const answer = await reply.json();
    if (reply.status === 409) {
      showConflict(answer.other);
    } else if (reply.status >= 500) {
      timer = setTimeout(save, RETRY);
    }
    return answer.message;
  } catch {
    timer = setTimeout(save, RETRY);
    return "The server does not answer.";
  }
}

function showConflict(other) {
  conflict.hidden = false;
  const answers = { ...other.scores, recommendation: other.recommendation };
  const lines = Object.entries(answers).map(([name, value]) => `${name}: ${value || "-"}`);
  const state = other.finished ? "finished" : "not finished";
  conflict.querySelector("pre").textContent = [...lines, state, other.notes].join("\n");
  conflict.scrollIntoView({ block: "nearest" });
  form.elements.mine.onclick = () => {
    for (const [name, value] of Object.entries(answers)) {
      form.elements[name].value ||= value; // what this page has not answered stays
    }
    seen = other.page;
    save({});
  };
  form.elements.other.onclick = () => {
    withStorage((storage) => storage.removeItem(draft));
    saved = JSON.stringify(values());
    location.reload();
  };
}

async function saveAndShowOthers(action) {
  if (await save(action)) {
    location.hash = "marks";
    location.reload();
  }
}

async function leaveBy(link) {
  if (isSaved() || (await save())) {
    location.assign(link.href);
  }
}

form.addEventListener("input", saveSoon);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  saveAndShowOthers({ finish: true });
});
for (const button of document.querySelectorAll("[name=decide]")) {
  button.addEventListener("click", () => saveAndShowOthers({ decide: button.value }));
}

const links = [...document.querySelectorAll("a[aria-keyshortcuts]")];
for (const link of links) {
  link.addEventListener("click", (event) => {
    if (!isSaved()) {
      event.preventDefault();
      leaveBy(link);
    }
  });
}
document.addEventListener("keydown", (event) => {
  const link = links.find((each) => each.getAttribute("aria-keyshortcuts") === event.key);
  if (event.target === form.elements.notes) {
    if (event.key === "Escape") {
      event.target.blur();
    }
  } else if (link && !(event.ctrlKey || event.metaKey || event.altKey)) {
    leaveBy(link);
  }
});
window.addEventListener("beforeunload", (event) => {
  if (!isSaved()) {
    event.preventDefault();
  }
});

restoreDraft();
