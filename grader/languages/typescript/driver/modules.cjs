// Loads the candidate's files, as CommonJS or as ES modules, whatever their package.json says.
"use strict";

const { isBuiltin } = require("node:module");
const { dirname, relative, resolve, sep } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const vm = require("node:vm");

const { PREFIX, problem } = require("./errors.cjs");
const { functions, imports, modules } = require("./settings.json");

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const DECLARED = /^(?:function|class|const|let|var) +(\w+)/gm;
const REQUIRED = /\brequire\(\s*["'`]([^"'`]+)/g;
const ENDINGS = ["", ".ts", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const WANTED = Object.values(functions).map((each) => each.name);

const compiled = new Map(); // a function for CommonJS, or an ES module
const common = new Map(); // the `module` of each CommonJS file that has started to run
const failed = new Map();
const visited = new Set();
const unexported = new Map();
const libraries = new Map(); // ours, by the name under which a test imports each

/** Code that goes after a file's own. It hands over what the file declares, exported or not. */
function handOver(code) {
  const declared = [...code.matchAll(DECLARED)].map((match) => match[1]);
  const useful = declared.filter((name) => WANTED.includes(name) || /^[A-Z]/.test(name));
  return `{${useful.map((name) => `${name}: typeof ${name} === "undefined" ? null : ${name}`)}}`;
}

function compile(file) {
  const { code, error, line } = modules[file];
  if (error) {
    throw problem("SyntaxError", error, { file, line });
  }
  if (!compiled.has(file)) {
    compiled.set(file, compileCode(file, code));
  }
  return compiled.get(file);
}

function compileCode(file, code) {
  const options = { importModuleDynamically: (path) => importLater(path, file) };
  if (/\.json$/i.test(file)) {
    return (_exports, _require, module) => {
      module.exports = JSON.parse(code);
    };
  }
  try {
    const filename = PREFIX + file;
    return vm.compileFunction(`${code}\n;return ${handOver(code)}`, PARAMETERS, {
      filename,
      ...options,
    });
  } catch {
    try {
      return new vm.SourceTextModule(`${code}\n;import.meta.handOver(${handOver(code)})`, {
        identifier: PREFIX + file,
        initializeImportMeta(meta) {
          meta.url = pathToFileURL(file).href;
          meta.filename = resolve(file);
          meta.dirname = dirname(meta.filename);
          meta.handOver = (declared) => unexported.set(file, declared);
        },
        ...options,
      });
    } catch (error) {
      throw syntaxError(file, code, error);
    }
  }
}

/** Only `node --check` tells the line of a syntax error in an ES module. */
function syntaxError(file, input, error) {
  const type = /^\s*(import|export)\b/m.test(input) ? "module" : "commonjs";
  const words = ["--check", `--input-type=${type}`];
  const { stderr } = require("node:child_process").spawnSync(process.execPath, words, { input });
  const [, line, message] = /^\[stdin\]:(\d+)[\s\S]*?^SyntaxError: (.*)/m.exec(stderr) ?? [];
  return problem("SyntaxError", message ?? error.message, { file, line: Number(line ?? 1) });
}

function isGiven(path) {
  return isBuiltin(path) || libraries.has(path);
}

/** The grader knows where each written import leads. A path may also be made while the code runs. */
function lookUp(path, from) {
  if (isGiven(path)) {
    return undefined;
  }
  const whole = resolve(dirname(from), path.startsWith("file:") ? fileURLToPath(path) : path);
  const name = relative(".", whole).replaceAll(sep, "/");
  const made = [...ENDINGS.map((ending) => name + ending), name.replace(/js$/, "ts")];
  const files = Object.hasOwn(imports[from] ?? {}, path) ? [imports[from][path]] : made;
  return files.find((file) => Object.hasOwn(modules, file));
}

function fileFor(path, from) {
  const file = lookUp(path, from);
  if (file && modules[file].refused) {
    throw problem("Library", modules[file].refused, placeOf(path, from));
  }
  if (file) {
    return file;
  }
  if (/^[./#]/.test(path)) {
    throw problem("MissingFile", `there is no ${path} among the modules`, placeOf(path, from));
  }
  throw problem("MissingPackage", `the code imports the package ${path}`, placeOf(path, from));
}

/** The first line of the file that has the text in quotes. */
function placeOf(text, file) {
  const lines = modules[file].code.replace(/['`]/g, '"').split("\n");
  return { file, line: Math.max(1, lines.findIndex((line) => line.includes(`"${text}"`)) + 1) };
}

/** What `require` gives. An ES module must have been evaluated. */
function exportsOf(file) {
  if (failed.has(file)) {
    throw failed.get(file);
  }
  const unit = compile(file);
  if (typeof unit !== "function") {
    return { __esModule: true, ...unit.namespace };
  }
  if (!common.has(file)) {
    const module = { exports: {}, parent: {} };
    common.set(file, module);
    const values = [module.exports, requireIn(file), module, resolve(file), resolve(dirname(file))];
    unexported.set(file, unit.apply(module.exports, values));
  }
  return common.get(file).exports;
}

function requireIn(file) {
  return (path) => (isGiven(path) ? given(path, file) : exportsOf(fileFor(path, file)));
}

/** Node's own `require` would not find the files, so `createRequire` gives ours. */
function given(path, from) {
  if (libraries.has(path)) {
    return libraries.get(path);
  }
  const createRequire = () => requireIn(from);
  return /^(node:)?module$/.test(path) ? { ...require(path), createRequire } : require(path);
}

/** `require` cannot wait, so first evaluate the ES modules that it may reach from the file. */
async function prepare(file) {
  visited.add(file);
  const unit = compile(file);
  if (typeof unit !== "function") {
    await evaluate(unit, file);
    return;
  }
  for (const [, path] of modules[file].code.matchAll(REQUIRED)) {
    const other = lookUp(path, file);
    if (other && !modules[other].refused && !visited.has(other)) {
      await prepare(other).catch((error) => failed.set(other, error)); // it may never be required
    }
  }
}

async function evaluate(unit, file) {
  if (unit.status === "unlinked") {
    const linker = (path, from) => link(path, from.identifier.slice(PREFIX.length));
    await unit.link(linker).catch((error) => {
      const path = /^The requested module '(.*?)'/.exec(error.message)?.[1];
      throw path ? problem(error.name, error.message, placeOf(path, file)) : error;
    });
  }
  await unit.evaluate();
  return unit;
}

async function link(path, from) {
  const file = isGiven(path) ? undefined : fileFor(path, from);
  if (file && typeof compile(file) !== "function") {
    return compile(file);
  }
  const found = file ? await load(file) : given(path, from);
  const values = { ...found, default: found?.__esModule ? found.default : found };
  return new vm.SyntheticModule(Object.keys(values), function () {
    for (const [name, value] of Object.entries(values)) {
      this.setExport(name, value);
    }
  });
}

async function importLater(path, from) {
  return evaluate(await link(path, from), from);
}

async function load(file) {
  if (!visited.has(file)) {
    await prepare(file);
  }
  return exportsOf(file);
}

/** An object or a class. Arrays are left out, because a table may be very large. */
function hasNames(value) {
  return Object(value) === value && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** The objects that may have a loaded file's functions and classes, the likeliest first. */
function scopesOf(file) {
  const exported = exportsOf(file);
  const main = exported?.default ?? exported;
  const named = typeof main === "function" ? { [main.name]: main } : main;
  const inner = Object.values(exported ?? {});
  return [exported, named, unexported.get(file), ...inner].filter(hasNames);
}

function allScopes() {
  return [...visited].filter((file) => unexported.has(file)).flatMap(scopesOf);
}

/** Each file that has run, with what it declares, and its `module` if it is CommonJS. */
function loadedFiles() {
  return [...unexported].map(([file, declared]) => ({ file, declared, module: common.get(file) }));
}

/** The next import of one of these files runs it again. */
function unload(files) {
  for (const file of files) {
    for (const state of [common, failed, visited, unexported]) {
      state.delete(file);
    }
    if (typeof compiled.get(file) !== "function") {
      compiled.delete(file);
    }
  }
}

module.exports = { allScopes, hasNames, libraries, load, loadedFiles, scopesOf, unload };
