// Reads and writes lines and their fields. other/templates/PROTOCOL.md describes them.
"use strict";

const { readSync, writeSync } = require("node:fs");
const { StringDecoder } = require("node:string_decoder");

const ESCAPES = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };
const LETTERS = { t: "\t", n: "\n", r: "\r" };

function* requests() {
  const [buffer, decoder] = [Buffer.alloc(2 ** 16), new StringDecoder()];
  let unfinished = "";
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    const lines = (unfinished + decoder.write(buffer.subarray(0, size))).split("\n");
    unfinished = lines.pop();
    yield* lines;
  }
}

function send(line) {
  const text = `${line}\n`;
  let written = writeSync(1, text);
  while (written < Buffer.byteLength(text)) {
    written += writeSync(1, Buffer.from(text), written);
  }
}

/** The values of a request: each is what `readField` gives, or an array of values. */
function read(line, readField = unescaped) {
  const open = [[]];
  for (const field of line.split("\t")) {
    if (field === "[") {
      open.push([]);
    } else {
      const value = field === "]" ? open.pop() : readField(field);
      open.at(-1).push(value);
    }
  }
  return open[0];
}

function unescaped(field) {
  return field.includes("\\") ? field.replace(/\\(.)/g, (_, next) => LETTERS[next] ?? next) : field;
}

function escaped(text) {
  return text === "[" || text === "]"
    ? `\\${text}`
    : text.replace(/[\\\t\n\r]/g, (c) => ESCAPES[c]);
}

module.exports = { escaped, read, requests, send, unescaped };
