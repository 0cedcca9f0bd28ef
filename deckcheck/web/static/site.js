// What the checker and the desk share: words, storage, the worker, and working with no network.
const STORE = `deckcheck ${new URL(".", location).pathname}`;

export const $ = (id) => document.getElementById(id);
export const site = await fetch("deckcheck-site.json")
  .then((reply) => reply.json())
  .catch((error) => {
    $("unstarted").className = "now";
    throw error;
  });
export let stage = "loading"; // then "starting", and "ready" or "failed"

// Words. A fixed text is the literal in a call of `tr`, or the content of an element whose last
// attribute is `data-tr`. That is where the build finds it, to put its translations in the manifest.

const words = () => site.words[$("language").value];

export function tr(english, values = {}) {
  return words().texts[english].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function stageText() {
  if (stage === "failed") return tr("The checker could not start. Check your connection, and reload the page.");
  return stage === "loading" ? tr("Loading the checker…") : tr("Reading the cards…");
}

// Elements

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const items = (texts) => texts.map((text) => element("li", {}, text));
export const button = (text, onclick) => element("button", { type: "button", onclick }, text);

// Storage. A browser may refuse it, and the pages work without.

export function restore() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

// Other keys stay, as they may be the other page's.
export function save(values) {
  try {
    localStorage.setItem(STORE, JSON.stringify({ ...restore(), ...values, version: 1 }));
  } catch {}
}

// Asking Python

const worker = new Worker("worker.js", { type: "module" });
const waiting = []; // the worker answers in order

export function askPython(request) {
  worker.postMessage({ format: $("format").value, language: $("language").value, ...request });
  return new Promise((resolve) => waiting.push(resolve));
}

function startPython({ program, archives = [], onStage }) {
  function reach(next) {
    stage = next;
    $("progress").hidden = stage === "ready" || stage === "failed";
    if (stage === "starting") $("progress").removeAttribute("value");
    if (stage === "ready" && !navigator.serviceWorker?.controller) keepForOffline();
    onStage();
  }
  worker.onerror = () => reach("failed");
  worker.onmessage = ({ data }) => {
    if (data.answer) waiting.shift()(data.answer);
    else if (data.stage) reach(data.stage);
    else $("progress").value = data.progress;
  };
  const pyodide = new URL(site.pyodide, location).href;
  worker.postMessage({ pyodide, program, archives: ["deckcheck.zip", ...archives] });
  reach(stage);
}

// Working with no network

async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // A rebuilt site has taken over. What was entered is saved, and the old ban lists must not judge it.
  let isControlled = Boolean(workers.controller);
  workers.oncontrollerchange = () => (isControlled ? location.reload() : (isControlled = true));
  try {
    const registration = await workers.register("offline.js");
    const update = () => navigator.onLine && registration.update().catch(() => {});
    if (isControlled) update();
    document.onvisibilitychange = () => document.hidden || update();
    await workers.ready;
    $("offline").hidden = false;
  } catch {} // as in some private windows
}

// Starting

function languageName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code);
  return name[0].toUpperCase() + name.slice(1);
}

function showWords(page) {
  document.documentElement.lang = $("language").value;
  document.title = $("title").textContent = site.title || tr("Deck check");
  for (const one of document.querySelectorAll("[data-tr]")) {
    one.dataset.tr ||= one.textContent; // the English, for the next change of language
    one.textContent = tr(one.dataset.tr);
  }
  $("language").ariaLabel = tr("Language");
  const day = site.day && tr("Rules of {day}", { day: site.day });
  $("fixed").replaceChildren(...items([site.format, day].filter(Boolean)));
  $("built").textContent = tr("Built on {day} with deckcheck {version}.", { day: site.built, version: site.release });
  $("credits").replaceChildren(...items(words().credits));
  page.showWords?.();
}

// A page gives its `program` in Python, any more `archives` that this needs, and the `format` to
// start with. It is called back to `showWords` of its own, `onLanguage` and `onStage`.
export function start(page) {
  const codes = Object.keys(site.words);
  const wished = [restore().language, site.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  $("language").append(...codes.map((code) => new Option(languageName(code), code)));
  $("language").value = wished.find((code) => codes.includes(code)) ?? codes[0];
  $("language").onchange = () => {
    save({ language: $("language").value });
    showWords(page);
    page.onLanguage();
  };
  $("format").append(...Object.entries(site.formats).map(([name, title]) => new Option(title, name)));
  $("format").value = page.format in site.formats ? page.format : "";
  $("format-choice").hidden = $("format").length === 1;
  showWords(page);
  $("unstarted").remove();
  document.body.classList.add("has-script");
  // On a first visit that waits until all is loaded, so that nothing is downloaded twice.
  if (navigator.serviceWorker?.controller) keepForOffline();
  startPython(page);
}
