// The stages, the grade and the buttons. HTML comes only from Python, which escapes all text.

import { Files } from "./files.js";
import { download, Problem } from "./python.js";
import * as store from "./store.js";

const MAX_MB = 20;
const MARKS = { passed: "✓", failed: "✗", error: "✗", timeout: "✗" };
const byId = (id) => document.getElementById(id);
const element = (tag, values) => Object.assign(document.createElement(tag), values);

const files = new Files();
const results = new Map(); // the last grade of each stage
let python, kit, stage, isWorking;

const storedRules = () => store.get("rules") ?? "standard";
const seed = () => Number(store.get("seed") ?? 1);
const statusOf = (id) => store.get(`status ${kit.rules} ${id}`);
const hintsShown = () => Number(store.get(`hints ${stage.id}`));
const work = () => ({ files: store.changedFiles(), rules: kit.rules });

/** Run an action. If it cannot be done, say why. */
async function attempt(action, show = (text) => say("That did not work.", text)) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Problem)) console.error(error);
    show(error.message);
  }
}

function say(status, text = "") {
  byId("status").textContent = status;
  byId("findings").replaceChildren(element("p", { textContent: text }));
}

async function useRules(rules) {
  kit = await python.ask("kit", { rules });
  results.clear();
  const items = kit.changes.map((textContent) => element("li", { textContent }));
  byId("house-rules").hidden = items.length === 0;
  byId("house-rules")
    .querySelector("ul")
    .replaceChildren(...items);
  byId("stages").replaceChildren(...kit.stages.map(({ id }) => element("a", { href: `#${id}` })));
  openStage();
}

function openStage() {
  const wanted = location.hash.slice(1) || store.get("stage");
  const before = stage?.id;
  stage = kit.stages.find(({ id }) => id === wanted) ?? kit.stages[0];
  byId("statement").innerHTML = stage.statement;
  byId("grade").textContent = `Grade ${stage.id} (Ctrl+Enter)`;
  if (stage.id !== before) {
    files.name = stage.files[0];
    byId("task").scrollTop = 0;
    if (!isWorking) showResult(results.get(stage.id));
    history.replaceState(null, "", `#${stage.id}`);
    store.set("stage", stage.id);
  }
  showStored();
}

function showStored() {
  for (const link of byId("stages").children) {
    const id = link.hash.slice(1);
    const status = statusOf(id) ?? "not_started";
    link.textContent = `${id} ${MARKS[status] ?? ""}`;
    link.className = status;
    link.ariaLabel = status in MARKS ? `${id}, ${status}` : id;
    link.ariaCurrent = id === stage.id ? "page" : "false";
  }
  showHints();
  const hasPassed = store.get(`passed ${stage.id}`) !== null;
  const next = kit.stages[kit.stages.indexOf(stage) + 1];
  byId("next").hidden = statusOf(stage.id) !== "passed";
  Object.assign(byId("next-stage"), { hidden: !next, href: `#${next?.id}` });
  byId("next-stage").textContent = `Go on to ${next?.id}`;
  files.given = kit.files;
  files.ofStage = stage.files;
  files.answers = hasPassed ? stage.answers : {};
  files.show();
}

function showHints() {
  const shown = stage.hints.slice(0, hintsShown());
  byId("hints").replaceChildren(...shown.map((textContent) => element("li", { textContent })));
  const isLeft = shown.length < stage.hints.length;
  const next = `Show hint ${shown.length + 1} of ${stage.hints.length}`;
  byId("next-hint").textContent = isLeft ? next : "Hide the hints";
}

/** One at a time, and with a way to stop it. */
async function withTheirCode(action, ifNot) {
  if (isWorking) return;
  isWorking = true;
  byId("stop").hidden = false;
  byId("next").hidden = true;
  files.closeAnswer();
  say("Starting Python");
  await attempt(action, (text) => say(ifNot, text));
  if (document.activeElement === byId("stop")) byId("grade").focus();
  byId("stop").hidden = true;
  isWorking = false;
}

/** With no ids, all stages that are started. */
function grade(ids) {
  return withTheirCode(async () => {
    const values = { ...work(), ids, seed: seed() };
    const { verdict, html, report } = await python.askOnce("grade", values, say);
    if (ids.length === 0) store.clear(`status ${values.rules} `);
    for (const { id, status } of report.stages) {
      store.set(`status ${values.rules} ${id}`, status);
      if (status === "passed") store.set(`passed ${id}`, "");
      results.set(id, { verdict, html });
    }
    showResult({ verdict, html });
    showStored();
  }, "Not graded.");
}

function showResult(result) {
  say(result ? `${result.verdict}.` : "");
  if (result) byId("findings").innerHTML = result.html;
  byId("result").scrollTop = 0;
}

function run() {
  return withTheirCode(async () => {
    const { name } = files;
    if (!name.endsWith(".py")) throw new Problem(`${name} is not a Python file.`);
    const textContent = await python.askOnce("run", { ...work(), name }, say);
    say(`Ran ${name}.`, "It printed nothing.");
    if (textContent) byId("findings").replaceChildren(element("pre", { textContent }));
  }, "It did not run to its end.");
}

async function saveKit() {
  const bytes = Uint8Array.from(atob(await python.ask("download", work())), (c) => c.charCodeAt());
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  element("a", { href, download: "my-kata.zip" }).click();
}

async function load(file) {
  if (file.size > MAX_MB * 1e6) throw new Problem(`${file.name} is larger than ${MAX_MB} MB.`);
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw new Problem(`${file.name} cannot be read: ${reader.error.message}`);
  const data = reader.result.split(",")[1] ?? "";
  const loaded = await python.ask("load", { name: file.name, data });
  const names = Object.keys(loaded.files);
  const replaced = store.keys("file ").filter((name) => loaded.rules || names.includes(name));
  const lost = replaced.filter((name) => files.textOf(name) !== loaded.files[name]);
  if (lost.length && !confirm(`This replaces your work in ${lost.join(", ")}. Go on?`)) return;
  if (loaded.rules) {
    for (const start of ["file ", "status "]) store.clear(start);
    results.clear();
    store.set("rules", loaded.rules);
  } else {
    files.name = names[0];
  }
  for (const name of names) store.set(`file ${name}`, loaded.files[name]);
  await followStore();
  const leftOut = `These files are not text in UTF-8, and were left out: ${loaded.notText.join(", ")}.`;
  say(`Loaded ${file.name}. Grade it to see what passes.`, loaded.notText.length ? leftOut : "");
}

async function startOver() {
  if (!confirm("This deletes all your work and progress in this browser. Go on?")) return;
  python.stop();
  store.clear("");
  location.hash = "";
  say("");
  await useRules(storedRules());
}

async function changeRules(form) {
  await useRules(form.rules.value);
  store.set("rules", kit.rules);
  store.set("seed", form.seed.value);
  say(`Rules: ${kit.rules}.`);
  byId("rules").close();
}

/** Another tab may have changed anything. */
async function followStore() {
  showStored();
  if (storedRules() !== kit.rules) await useRules(storedRules());
}

function onSubmit(form, action, output) {
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(
      () => action(form.elements),
      (text) => output.replaceChildren(text),
    );
  };
}

function onKey(event) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || byId("rules").open) return;
  event.preventDefault();
  event.stopPropagation();
  grade([stage.id]);
}

function listen() {
  const rulesForm = byId("rules").querySelector("form");
  const clicks = {
    grade: () => grade([stage.id]),
    "grade-all": () => grade([]),
    run,
    stop: () => python.stop(),
    download: saveKit,
    load: () => byId("chosen-file").click(),
    "start-over": startOver,
    "show-answer": () => files.toggleAnswer(),
    "keep-rules": () => byId("rules").close(),
    "change-rules": () => {
      rulesForm.elements.rules.value = kit.rules;
      rulesForm.elements.seed.value = seed();
      byId("rules-problem").replaceChildren();
      byId("rules").showModal();
    },
    "next-hint": () => {
      store.set(`hints ${stage.id}`, hintsShown() < stage.hints.length ? hintsShown() + 1 : 0);
      showHints();
    },
    findings: ({ target }) => {
      if (!target.dataset.line) return;
      files.open(target.dataset.file);
      files.editor.goTo(Number(target.dataset.line));
    },
  };
  for (const [id, action] of Object.entries(clicks)) {
    byId(id).onclick = (event) => attempt(() => action(event));
  }
  byId("chosen-file").onchange = async ({ target }) => {
    await attempt(() => load(target.files[0]));
    target.value = "";
  };
  const explain = async ({ cards, variant }) => {
    const values = { cards: cards.value, variant: variant.value, rules: kit.rules };
    byId("explanation").innerHTML = await python.ask("explain", values);
    byId("explanation").scrollIntoView({ block: "nearest" });
  };
  onSubmit(byId("explain"), explain, byId("explanation"));
  onSubmit(rulesForm, changeRules, byId("rules-problem"));
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("hashchange", openStage);
  for (const name of ["storage", "pageshow"]) addEventListener(name, () => attempt(followStore));
}

async function start() {
  const [step, bar] = byId("loading").children;
  python = await download(JSON.parse(byId("sizes").text), (done, total) => {
    const [soFar, inAll] = [done, total].map((bytes) => Math.round(bytes / 1e6));
    step.textContent = `Loading Python: ${soFar} of ${inAll} MB`;
    bar.value = done / total;
  });
  step.textContent = "Starting Python";
  bar.removeAttribute("value");
  await useRules(storedRules());
  listen();
  byId("loading").hidden = true;
  for (const part of document.querySelectorAll("[data-needs-python]")) part.hidden = false;
}

attempt(start, (text) => {
  byId("loading-step").textContent = `The page could not start. ${text} Try to load it again.`;
  byId("loading").querySelector("progress").hidden = true;
});
