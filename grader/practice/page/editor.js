// CodeMirror, with a history for each file. page.css has its colours.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";

export class Editor {
  states = new Map();
  name = "";

  /** `onEdit` gets the file's name, its text before the edit, and its text now. */
  constructor(parent, onEdit) {
    this.view = new EditorView({ parent });
    this.onEdit = onEdit;
  }

  show(name, text, isReadOnly) {
    if (name === this.name && text === this.view.state.doc.toString()) return;
    this.states.set(this.name, this.view.state);
    const known = this.states.get(name);
    const isKnown = known?.doc.toString() === text;
    this.name = name;
    this.view.setState(isKnown ? known : this.newState(name, text, isReadOnly));
    this.view.dispatch({ scrollIntoView: true });
  }

  newState(name, doc, isReadOnly) {
    const edits = EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (docChanged) this.onEdit(name, startState.doc.toString(), state.doc.toString());
    });
    const extensions = [
      basicSetup,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      name.endsWith(".py") ? python() : EditorView.lineWrapping,
      syntaxHighlighting(classHighlighter),
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({
        "aria-label": name,
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      edits,
    ];
    return EditorState.create({ doc, extensions });
  }

  goTo(number) {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }
}
