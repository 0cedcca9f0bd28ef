// Runs Python away from the page's thread. The first message says where Pyodide is, and each later
// one is a request for deckcheck/web/checker.py.
const IDLE = 250; // milliseconds without a request, after which the warm-up takes a step

let started, warmUp, timer;

function fail(error) {
  console.error(error);
  postMessage({ stage: "failed" });
}

// Pyodide only warns when its largest file does not arrive, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(fail);

async function start(indexURL) {
  let steps = 0;
  const counted = async (promise) => {
    const result = await promise;
    postMessage({ progress: ++steps / 4 });
    return result;
  };
  const [archive, pyodide] = await Promise.all([
    counted(fetch("deckcheck.zip").then((reply) => reply.arrayBuffer())),
    counted(counted(import(`${indexURL}pyodide.mjs`)).then(({ loadPyodide }) => loadPyodide({ indexURL }))),
  ]);
  postMessage({ stage: "starting" });
  pyodide.unpackArchive(archive, "zip", { extractDir: "/site" });
  const checker = pyodide.runPython(`
    import os, sys
    os.chdir("/site")
    os.environ["RAPIDFUZZ_IMPLEMENTATION"] = "python"
    sys.path.insert(0, "/site/lib")
    sys.dont_write_bytecode = True
    from deckcheck.web.checker import PageChecker
    PageChecker()
  `);
  warmUp = checker.warm_up();
  postMessage({ stage: "ready" });
  return checker;
}

function warmUpWhenIdle() {
  clearTimeout(timer);
  timer = setTimeout(() => warmUp.next().done || warmUpWhenIdle(), IDLE);
}

onmessage = async ({ data }) => {
  if (!started) {
    started = start(data.pyodide);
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
