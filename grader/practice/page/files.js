// The list of files and the editor, which show what the store has.

import { Editor } from "./editor.js";
import * as store from "./store.js";

const ANSWER = "model answer: ";
const TO_EDIT = /\.py$|^NOTES\.md$/; // the others are the statements, or only for a download
const NEW_NAME = /^([\w-]+\/)?[\w-]+(\.(py|txt|md|json|csv))?$/;
const byId = (id) => document.getElementById(id);

export class Files {
  given = {}; // the kit's
  ofStage = [];
  answers = {};
  name = "";

  constructor() {
    this.editor = new Editor(byId("editor"), (...edit) => this.save(...edit));
    byId("files").onchange = (event) => this.open(event.target.value);
    byId("new-file").onclick = () => this.add();
    byId("reset-file").onclick = () => this.reset();
  }

  textOf(name) {
    const given = Object.hasOwn(this.given, name) ? this.given[name] : null;
    return store.get(`file ${name}`) ?? given;
  }

  save(name, before, text) {
    const stored = this.textOf(name) ?? before;
    if (stored !== before) store.set(`file ${name}.${Date.now()}.other-tab.txt`, stored);
    store.set(`file ${name}`, text === this.given[name] ? null : text);
    this.show();
  }

  open(name) {
    this.name = name;
    this.show();
  }

  toggleAnswer() {
    if (this.name.startsWith(ANSWER)) this.closeAnswer();
    else this.open(ANSWER + Object.keys(this.answers)[0]);
    this.editor.view.focus();
  }

  closeAnswer() {
    if (this.name.startsWith(ANSWER)) this.open(this.ofStage[0]);
  }

  show() {
    const answers = Object.keys(this.answers).map((name) => ANSWER + name);
    const toEdit = Object.keys(this.given).filter((name) => TO_EDIT.test(name));
    const all = [...new Set([...toEdit, ...store.keys("file ")])].sort();
    const others = all.filter((name) => !this.ofStage.includes(name));
    if (![...all, ...answers].includes(this.name)) this.name = this.ofStage[0];
    const groups = {
      "This stage": [...this.ofStage, ...answers],
      "Your own": others.filter((name) => !Object.hasOwn(this.given, name)),
      "The rest of the kit": others.filter((name) => Object.hasOwn(this.given, name)),
    };
    this.list(Object.entries(groups).filter(([, names]) => names.length));

    const isAnswer = answers.includes(this.name);
    const text = isAnswer ? this.answers[this.name.slice(ANSWER.length)] : this.textOf(this.name);
    this.editor.show(this.name, text, isAnswer);
    byId("show-answer").textContent = isAnswer ? "Back to your code" : "Show the model answer";
    byId("editor-help").textContent = isAnswer
      ? "Read-only, and for the standard rules."
      : "Esc and then Tab leaves the editor.";
    const isOwn = groups["Your own"].includes(this.name);
    byId("reset-file").textContent = isOwn ? "Delete file" : "Reset file";
    byId("reset-file").disabled = store.get(`file ${this.name}`) === null;
  }

  /** An open list would close if it were written again. */
  list(groups) {
    if (this.listed !== JSON.stringify(groups)) {
      this.listed = JSON.stringify(groups);
      byId("files").replaceChildren();
      for (const [label, names] of groups) {
        const group = Object.assign(document.createElement("optgroup"), { label });
        group.append(...names.map((name) => new Option(name, name)));
        byId("files").append(group);
      }
    }
    byId("files").value = this.name;
  }

  add() {
    let name = prompt("The name of the new file, such as cards.py:")?.trim();
    while (name && !NEW_NAME.test(name)) {
      name = prompt(
        `${name} cannot be used. Use only letters, digits, _ and -, as in cards.py:`,
      )?.trim();
    }
    if (!name) return;
    if (!name.includes(".")) name += ".py";
    if (!TO_EDIT.test(name) || this.textOf(name) === null) {
      store.set(`file ${name}`, this.textOf(name) ?? "");
    }
    this.open(name);
    this.editor.goTo(1);
  }

  reset() {
    if (!confirm(`This deletes all that you wrote in ${this.name}. Go on?`)) return;
    store.set(`file ${this.name}`, null);
    this.show();
    this.editor.goTo(1);
  }
}
