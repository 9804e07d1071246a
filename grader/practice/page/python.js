// Python, in workers. Each grade gets a worker of its own, so no code can harm the next grade.

const PATIENCE_SECONDS = 20; // without a sign of life; the grader's own limit comes first

export class Problem extends Error {}

/** Fetch all that Python needs, once. `show` gets the bytes so far, and those in all. */
export async function download(sizes, show) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const counting = {
    transform(chunk, stream) {
      done += chunk.length;
      show(done, total);
      stream.enqueue(chunk);
    },
  };
  const fetched = async (path) => {
    const response = await fetch(path);
    if (!response.ok) throw new Problem(`The server answered ${response.status} for ${path}.`);
    return response;
  };
  const unpacked = async (path) => {
    const packed = (await fetched(path)).body.pipeThrough(new TransformStream(counting));
    const stream = packed.pipeThrough(new DecompressionStream("gzip"));
    return [path.replace(/^python\/|\.gzip$/g, ""), await new Response(stream).blob()];
  };
  const files = Object.fromEntries(await Promise.all(Object.keys(sizes).map(unpacked)));
  const script = await (await fetched("worker.js")).text();
  return new Python(files, URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** A worker answers in the order of the requests. */
class Helper {
  waiting = [];
  hasEnded = false;
  onNews = () => {};

  constructor(files, script) {
    this.worker = new Worker(script, { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => this.crashed(event.message ?? "no reason is known");
    this.worker.postMessage(files);
  }

  ask(method, values) {
    this.worker.postMessage(JSON.stringify([method, values]));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  receive(data) {
    if ("traceback" in data) console.error(data.traceback);
    if ("news" in data) this.onNews(data.news);
    else if ("crash" in data) this.crashed(data.crash);
    else if ("error" in data) this.waiting.shift()?.reject(new Problem(data.error));
    else this.waiting.shift()?.resolve(data.result);
  }

  crashed(reason) {
    const last = reason.trim().split("\n").pop().slice(0, 200);
    this.end(`Python crashed (${last}). Your work is as it was, so you can try again.`);
  }

  end(reason) {
    this.worker.terminate();
    this.hasEnded = true;
    for (const { reject } of this.waiting.splice(0)) reject(new Problem(reason));
  }
}

class Python {
  constructor(files, script) {
    this.newHelper = () => new Helper(files, script);
    this.next = this.newHelper();
  }

  /** One that has run none of the user's code. */
  unused() {
    if (this.next.hasEnded) this.next = this.newHelper();
    return this.next;
  }

  ask(method, values) {
    return this.unused().ask(method, values);
  }

  /** For a request that runs the user's code. `show` gets the news. */
  async askOnce(method, values, show) {
    const helper = this.unused();
    this.working = helper;
    this.next = this.newHelper();
    let silence = -Infinity; // it may still be starting
    helper.onNews = (news) => {
      silence = 0;
      if (news) show(news);
    };
    const timer = setInterval(() => {
      silence += 1;
      if (silence <= PATIENCE_SECONDS) return;
      helper.end(
        `Your code gave no answer for ${PATIENCE_SECONDS} s, so it was stopped. Look for a loop ` +
          "that never ends, a sleep, or a built-in function such as sum on an endless sequence.",
      );
    }, 1000);
    try {
      return await helper.ask(method, values);
    } finally {
      clearInterval(timer);
      helper.end("");
    }
  }

  stop() {
    this.working?.end("You stopped it.");
  }
}
