// Runs Python away from the page's thread. The first message says what to load, and each later
// one is a request for that program (see deckcheck/web/program.py).
const IDLE = 250; // milliseconds without a request, after which the warm-up takes a step

let started, warmUp, timer;

function fail(error) {
  console.error(error);
  postMessage({ stage: "failed" });
}

// Pyodide only warns when its largest file does not arrive, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);

async function start({ pyodide: indexURL, program, archives }) {
  let steps = 0;
  const counted = async (promise) => {
    const result = await promise;
    postMessage({ progress: ++steps / 4 });
    return result;
  };
  const [contents, pyodide] = await Promise.all([
    counted(Promise.all(archives.map(async (name) => (await fetch(name)).arrayBuffer()))),
    counted(counted(import(`${indexURL}pyodide.mjs`)).then(({ loadPyodide }) => loadPyodide({ indexURL }))),
  ]);
  postMessage({ stage: "starting" });
  for (const content of contents) pyodide.unpackArchive(content, "zip", { extractDir: "/site" });
  const make = pyodide.runPython(`
    import os, pkgutil, sys
    os.chdir("/site")
    os.environ["RAPIDFUZZ_IMPLEMENTATION"] = "python"
    sys.path.insert(0, "/site/lib")
    sys.dont_write_bytecode = True
    pkgutil.resolve_name("${program}")
  `);
  const python = make((done, total) => postMessage({ progress: done / total }));
  warmUp = python.warm_up();
  postMessage({ stage: "ready" });
  return python;
}

function warmUpWhenIdle() {
  clearTimeout(timer);
  timer = setTimeout(() => warmUp.next().done || warmUpWhenIdle(), IDLE);
}

onmessage = async ({ data }) => {
  if (!started) {
    started = start(data);
    return started.then(warmUpWhenIdle, fail);
  }
  try {
    postMessage({ answer: JSON.parse((await started).answer(JSON.stringify(data))) });
    warmUpWhenIdle();
  } catch (error) {
    console.error(error);
    postMessage({ answer: { fault: true } });
  }
};
