// Loads the stages, and puts a switch wherever their files hold a named function.
"use strict";

const { hasNames, load, loadedFiles, scopesOf } = require("../modules.cjs");
const { first, functions, modules } = require("../settings.json");
const { forward, state, tried } = require("./forward.cjs");
const { switchGame } = require("./game.cjs");
const { resultOf, styleOf } = require("./values.cjs");

const owns = new WeakMap(); // for each switch: its form, and the candidate's function
const styles = new Map();

/** Load the stages that the file reaches. What they call while they load is not forwarded. */
async function loadStagesFor(file) {
  state.mode = "own";
  for (const home of first[file]) {
    await load(home);
    for (const [id, form] of Object.entries(functions)) {
      if (form.file === home) {
        install(id, form);
      }
    }
  }
}

function ownerOf({ name, file, factory }) {
  const fits = (value) => typeof (factory ? value?.[factory] : value) === "function";
  return scopesOf(file).find((scope) => fits(scope[name]));
}

function install(id, form) {
  const own = ownerOf(form)?.[form.name];
  if (!own || owns.get(own)?.form === form) {
    return;
  }
  if (form.factory) {
    owns.set(own, { form });
    switchGame(own, form);
    return;
  }
  const alias = new RegExp(`(\\w+) as ${form.name}\\b`).exec(modules[form.file].code)?.[1];
  const names = new Set([form.name, own.name, alias].filter(Boolean));
  const replacement = switchFor(id, form, own);
  for (const loaded of loadedFiles()) {
    // If it is another stage's function under a new name, that stage keeps it.
    if (loaded.file === form.file || !owns.has(own)) {
      replaceVariables(loaded, names, own, replacement);
      replaceProperties(loaded, names, own, replacement);
    }
  }
}

function switchFor(id, form, own) {
  function replacement(...all) {
    const values = Array.from({ length: form.arity }, (_, at) => all[at]); // `map` passes more
    const runOwn = () => {
      state.onOwn(form);
      return own.apply(this, all);
    };
    const convert = (value) => {
      if (!styles.has(form)) {
        styles.set(form, styleOf(form.sample && tried(() => own.call(this, form.sample)).value));
      }
      return resultOf(value, form, styles.get(form));
    };
    return forward(form, [id], values, runOwn, convert);
  }
  owns.set(replacement, { form, own });
  Object.defineProperties(replacement, {
    name: { value: own.name },
    length: { value: own.length },
  });
  return Object.assign(replacement, own);
}

/** switches.py has made the file's constants variables, and has added `HandkataEval`. */
function replaceVariables({ file, declared }, names, own, replacement) {
  for (const name of [...names].filter((each) => modules[file].code.includes(each))) {
    try {
      declared.HandkataEval(`($own, $new) => ${name} === $own && (${name} = $new)`)(
        own,
        replacement,
      );
    } catch {
      // The file has no such variable, or only imports it.
    }
  }
}

function replaceProperties({ file, module }, names, own, replacement) {
  if (module?.exports?.constructor === Object && Object.isFrozen(module.exports)) {
    module.exports = { ...module.exports };
  }
  for (const holder of [module, ...scopesOf(file)].filter(hasNames)) {
    for (const name of [...names, "default", "exports"]) {
      if (holder[name] === own) {
        Reflect.set(holder, name, replacement);
      }
    }
  }
}

/** Call the candidate's function itself, whatever the mode. */
function callOwn(form, values) {
  const owner = ownerOf(form);
  state.onOwn(form);
  return (owns.get(owner[form.name])?.own ?? owner[form.name]).apply(owner, values);
}

module.exports = { callOwn, loadStagesFor };
