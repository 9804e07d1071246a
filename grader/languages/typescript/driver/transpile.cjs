// Turns the TypeScript files in job.json into JavaScript. Types are not checked.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

// The compiler is large. With the bytecode from an earlier run, it loads several times faster.
const cachedData = fs.readFileSync("bytecode");
const wrapped = `(module, require, __filename, __dirname) => {${fs.readFileSync("compiler.cjs")}\n}`;
const script = new vm.Script(wrapped, { cachedData });
const loaded = { exports: {} };
script.runInThisContext()(loaded, require, __filename, __dirname);
const ts = loaded.exports;
const { sources, options } = require("./job.json");
const always = { target: "es2022", esModuleInterop: true, sourceMap: true };

function transpile(source, module) {
  const compilerOptions = { ...options, ...always, module };
  const output = ts.transpileModule(source, { compilerOptions, reportDiagnostics: true });
  const error = output.diagnostics.find((each) => each.file);
  if (error) {
    const { line } = error.file.getLineAndCharacterOfPosition(error.start);
    return { error: ts.flattenDiagnosticMessageText(error.messageText, " "), line: line + 1 };
  }
  return { code: output.outputText, map: JSON.parse(output.sourceMapText) };
}

/** CommonJS allows the most. Only `import.meta` and an `await` at the top need an ES module. */
function moduleOf(source) {
  const common = transpile(source, "commonjs");
  try {
    vm.compileFunction(common.code ?? "");
    return common;
  } catch {
    return transpile(source, "esnext");
  }
}

const modules = Object.entries(sources).map(([file, source]) => [file, moduleOf(source)]);
fs.mkdirSync("out");
fs.writeFileSync("out/modules.json", JSON.stringify(Object.fromEntries(modules)));
if (cachedData.length === 0 || script.cachedDataRejected) {
  fs.writeFileSync("out/bytecode", script.createCachedData());
}
