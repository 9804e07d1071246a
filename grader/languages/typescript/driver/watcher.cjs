// A second thread. It interrupts the first when a call takes long or the memory runs out.
"use strict";

const { workerData } = require("node:worker_threads");

const PAUSE_MILLISECONDS = 50;
const LOOKS_PER_NOTE = 10;
let [session, last, looks] = [null, 0, 0];

/** The inspector runs the expression on top of the code that is running, even in a loop. */
function interrupt(expression) {
  if (!session) {
    session = new (require("node:inspector").Session)();
    session.connectToMainThread();
  }
  session.post("Runtime.evaluate", { expression });
}

setInterval(() => {
  const call = Atomics.load(workerData.running, 0);
  looks = call === last ? looks + 1 : 1;
  last = call;
  if (call && process.resourceUsage().maxRSS * 1024 > workerData.memory) {
    interrupt("handkata.outOfMemory()");
  } else if (call && looks % LOOKS_PER_NOTE === 0) {
    interrupt("handkata.tellPlace()");
  }
}, PAUSE_MILLISECONDS);
