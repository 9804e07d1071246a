// Runs the candidate's tests, and measures their code. suites/DRIVERS.md describes the requests.
"use strict";

const monitor = require("../monitor.cjs");
const { measures } = require("../settings.json");
const wire = require("../wire.cjs");
const { lines } = require("./forward.cjs");

async function main() {
  const work = measures ? require("./probe.cjs") : require("../testing/files.cjs");
  monitor.reply("ready");
  for (const line of lines) {
    monitor.begin();
    monitor.reply(await work.answer(...wire.read(line)));
  }
  monitor.exit(0);
}

monitor.start();
wire.send("started");
main().catch(monitor.fatal);
