// Runs Python. The first message has the downloaded files, and each later one is a request.

const SIGALRM = 14;
const ALARM_MS = 50;
const LOOKS_PER_CLOCK = 1000; // Python looks for a signal so often that reading the clock would cost

const START = `
import site, zipfile, importlib
zipfile.ZipFile("/packages.zip").extractall(site.getsitepackages()[0])
importlib.invalidate_caches()
from handkata.practice.in_browser import requests
requests.prepare()
requests.Requests`;

/** Pyodide expects memory that another thread writes signals to. A plain host allows none. */
function alarmClock() {
  let [looks, due] = [0, 0];
  return {
    get 0() {
      looks += 1;
      if (looks < LOOKS_PER_CLOCK) return 0;
      looks = 0;
      if (performance.now() < due) return 0;
      due = performance.now() + ALARM_MS;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

async function start(files) {
  const imported = (name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide gets the page's files, so a grade needs no server.
  self.fetch = async (address) => {
    const file = files[String(address).split("/").pop()];
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  const { loadPyodide } = await imported("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: (await imported("pyodide.asm.mjs")).default,
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
  });
  pyodide.FS.writeFile("/packages.zip", new Uint8Array(await files["packages.zip"].arrayBuffer()));
  const requests = pyodide.runPython(START)((news) => postMessage({ news }));
  pyodide.setInterruptBuffer(alarmClock());
  return requests;
}

let ready;
self.onmessage = async ({ data }) => {
  try {
    if (ready) {
      postMessage(JSON.parse((await ready)(data)));
    } else {
      ready = start(data);
      await ready;
    }
  } catch (error) {
    postMessage({ crash: String(error?.message ?? error) });
  }
};
