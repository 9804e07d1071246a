// Turns the TypeScript files in sources.json into JavaScript. Types are not checked.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const ts = require(process.argv[2]);

function transpile(source, module) {
  const compilerOptions = { module, target: "es2022", esModuleInterop: true, sourceMap: true };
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

const sources = Object.entries(JSON.parse(fs.readFileSync("sources.json", "utf8")));
const modules = Object.fromEntries(sources.map(([file, source]) => [file, moduleOf(source)]));
fs.mkdirSync("out");
fs.writeFileSync("out/modules.json", JSON.stringify(modules));
