// Stands between the candidate's code and the process: what it prints and reads, where it is, and
// how much memory it takes.
"use strict";

const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const { Worker } = require("node:worker_threads");

const { describe, places, problem } = require("./errors.cjs");
const { memory } = require("./settings.json");
const { escaped, send } = require("./wire.cjs");

const MAX_PRINTED = 1000;
const running = new Int32Array(new SharedArrayBuffer(4)); // the number of the call, or 0
const exit = process.reallyExit.bind(process);
let [count, printed] = [0, ""];

function begin() {
  running[0] = ++count;
}

function sendPrinted() {
  if (printed) {
    send(`printed\t${escaped(printed)}`);
  }
}

function reply(line) {
  running[0] = 0;
  sendPrinted();
  send(line);
  printed = "";
}

function fatal(error) {
  reply(describe("fatal", error));
  exit(0);
}

function tellPlace() {
  if (running[0]) {
    sendPrinted();
    send(["at", ...places(new Error())].join("\t"));
  }
}

function print(data) {
  printed += String(data).slice(0, MAX_PRINTED - printed.length);
  return Buffer.byteLength(data);
}

/** Call `instead` in place of the function of `fs`, for these files. */
function redirect(name, files, instead) {
  const original = fs[name];
  fs[name] = (file, ...rest) => (files.includes(file) ? instead(...rest) : original(file, ...rest));
}

function takeOverStreams() {
  for (const name of ["stdout", "stderr"]) {
    const write = (data, _encoding, done) => {
      print(data);
      done();
    };
    const value = Object.assign(new Writable({ write }), { fd: 1 });
    Object.defineProperty(process, name, { value });
  }
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  for (const name of ["readFileSync", "readSync", "readFile", "openSync"]) {
    redirect(name, [0, "/dev/stdin"], () => {
      throw problem("NoInput", "standard input is closed");
    });
  }
  for (const name of ["writeSync", "writeFileSync"]) {
    redirect(name, [1, 2, "/dev/stdout", "/dev/stderr"], print);
  }
}

function takeOverEnds() {
  process.exit = (code = 0) => {
    throw problem("ProcessExit", String(code));
  };
  for (const name of ["abort", "reallyExit"]) {
    const original = process[name];
    process[name] = (code) => {
      tellPlace();
      original(code);
    };
  }
  process.on("uncaughtException", () => {}); // from timers and promises, which no answer waits for
}

function start() {
  globalThis.handkata = { tellPlace, outOfMemory: () => fatal(problem("OutOfMemory", "")) };
  const options = { workerData: { running, memory }, stdout: true, stderr: true };
  new Worker(require.resolve("./watcher.cjs"), options);
  takeOverStreams();
  takeOverEnds();
}

module.exports = { begin, exit, fatal, reply, start };
