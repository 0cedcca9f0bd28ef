// Shows what worker.js answers. No rule and no sentence is here, and all text goes in as text.
const PAUSE_IN_TYPING = 120; // milliseconds
const LARGEST_FILE = 256 * 1024;
const GRAVEST_FIRST = ["illegal", "unreadable", "unverified", "legal"];
const STORE = `deckcheck ${new URL(".", location).pathname}`;

const $ = (id) => document.getElementById(id);
const main = document.querySelector("main");
const list = $("list");
const site = await (await fetch("deckcheck-site.json")).json();
const saved = restore();

let suffix = saved.suffix ?? ""; // of the file that the text came from
let chosenLanguage = saved.language;
let stage = "loading"; // then "starting", and "ready" or "failed"
let edition = 0; // goes up with each change, so that a late answer is dropped
let isChecking = false;
let isTyping = false; // then the box must stay at the caret
let timer;

const words = () => site.words[$("language").value];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const items = (texts) => texts.map((text) => element("li", {}, text));
const button = (text, onclick) => element("button", { type: "button", onclick }, text);

// Keeping the list. A browser may refuse storage, and the page works without.

function restore() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

function save() {
  const kept = { version: 1, text: list.value, suffix, format: $("format").value, language: chosenLanguage };
  try {
    localStorage.setItem(STORE, JSON.stringify(kept));
  } catch {}
}

// Asking Python

const worker = new Worker("worker.js", { type: "module" });
const waiting = []; // the worker answers in order

function ask(action, more) {
  const settings = { suffix, format: $("format").value, language: $("language").value };
  worker.postMessage({ action, text: list.value, ...settings, ...more });
  return new Promise((resolve) => waiting.push(resolve));
}

function reach(next) {
  stage = next;
  $("progress").hidden = stage === "ready" || stage === "failed";
  if (stage === "starting") $("progress").removeAttribute("value");
  if (stage === "ready" && !navigator.serviceWorker?.controller) keepForOffline();
  check();
}

worker.onerror = () => reach("failed");
worker.onmessage = ({ data }) => {
  if (data.answer) waiting.shift()(data.answer);
  else if (data.stage) reach(data.stage);
  else $("progress").value = data.progress;
};

function changed(byTyping = false) {
  edition += 1;
  isTyping = byTyping;
  if (!list.value) suffix = "";
  main.ariaBusy = "true";
  $("notice").textContent = "";
  $("copy").disabled = $("print").disabled = true;
  $("copy").textContent = words().copy;
  mirror();
  save();
  clearTimeout(timer);
  timer = setTimeout(check, isTyping ? PAUSE_IN_TYPING : 0);
}

async function check() {
  if (stage !== "ready") return showNoVerdict(words()[stage]);
  if (!list.value.trim()) return showNoVerdict(words().empty);
  if (isChecking) return;
  if ($("status").className === "none") $("headline").textContent = words().checking;
  const asked = edition;
  isChecking = true;
  const { decks, fault } = await ask("check");
  isChecking = false;
  if (asked !== edition) return check();
  if (fault) return showNoVerdict(words().broke);
  show(decks);
  // Fetched ahead, as a browser copies only in the instant of a tap.
  const { text } = await ask("clean");
  if (asked === edition) showClean(text);
}

async function replaceText(action, more, newSuffix = suffix) {
  const asked = edition;
  const { text, notice, fault } = await ask(action, more);
  if (action !== "open" && asked !== edition) return;
  if (notice || fault) return tell(notice ?? words().broke);
  list.value = text;
  suffix = newSuffix;
  changed();
}

function correct(choice) {
  // The button is about to go, and a keyboard must not lose its place.
  $("status").focus({ preventScroll: true });
  replaceText("correct", choice);
}

// Showing

function tell(notice) {
  $("notice").textContent = notice;
  $("notice").scrollIntoView({ block: "nearest" });
}

function mirror(marks = {}) {
  const lines = document.createDocumentFragment();
  list.value.split("\n").forEach((line, at) => {
    lines.append(element("div", marks[at + 1] ? { className: marks[at + 1] } : {}, line));
  });
  $("mirror").replaceChildren(lines);
}

function showStatus({ verdict, headline, outlook = "", correctAll = "" }) {
  $("status").className = verdict;
  $("headline").textContent = headline;
  $("outlook").textContent = outlook;
  $("correct-all").textContent = correctAll;
  $("correct-all").hidden = !correctAll;
  main.ariaBusy = "false";
}

function showNoVerdict(headline) {
  showStatus({ verdict: "none", headline });
  $("decks").replaceChildren();
  showClean("");
}

function show(decks) {
  const gravity = (deck) => GRAVEST_FIRST.indexOf(deck.verdict);
  showStatus(decks.reduce((worst, deck) => (gravity(deck) < gravity(worst) ? deck : worst)));
  $("decks").replaceChildren(...decks.map((deck) => deckPanel(deck, decks.length > 1)));
  mirror(Object.assign({}, ...decks.map((deck) => deck.marks)));
  const firstMark = $("mirror").querySelector("[class]");
  if (firstMark && !isTyping) $("editor").scrollTop = firstMark.offsetTop - $("editor").clientHeight / 3;
}

function deckPanel(deck, isOneOfSeveral) {
  const caveats = deck.caveats.map((text) => element("li", { className: "warning caveat" }, text));
  return element(
    "section",
    { className: `deck panel ${deck.verdict}` },
    isOneOfSeveral && element("h2", {}, deck.headline),
    isOneOfSeveral && deck.outlook && element("p", {}, deck.outlook),
    deck.who && element("strong", {}, deck.who),
    element("ul", { className: "chips" }, ...items(deck.sizes)),
    deck.summary.length && element("pre", { className: "summary" }, deck.summary.join("\n")),
    element("ul", { className: "findings" }, ...deck.findings.map(findingItem), ...caveats),
    element("ul", { className: "notes" }, ...items(deck.notes)),
  );
}

function findingItem({ rule, severity, message, advice, kind, lines, written, suggestions }) {
  const offers = suggestions.map(([name, label]) => button(label, () => correct({ written, name })));
  const places = lines.flatMap(([line, label]) => [" · ", button(label, () => goTo(line))]);
  const item = element(
    "li",
    { className: severity },
    element("strong", {}, message),
    advice && element("span", {}, advice),
    offers.length && element("div", { className: "suggestions" }, ...offers),
    element("small", {}, `${kind} · ${rule}`, ...places),
  );
  item.dataset.rule = rule;
  return item;
}

function goTo(number) {
  const lines = list.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  list.focus({ preventScroll: true });
  list.setSelectionRange(end, end);
  $("mirror").children[number - 1]?.scrollIntoView({ block: "center" });
}

function showClean(text = "") {
  $("clean-text").textContent = text;
  $("clean").hidden = $("copy").disabled = $("print").disabled = !text;
}

function showWords() {
  const said = words();
  document.documentElement.lang = $("language").value;
  document.title = $("title").textContent = site.title || said.title;
  for (const one of document.querySelectorAll("[data-word]")) one.textContent = said[one.dataset.word];
  $("language").ariaLabel = said.language;
  $("format").options[0].textContent = said.anyFormat;
  $("fixed").replaceChildren(...items(said.fixed));
  $("credits").replaceChildren(...items(said.credits));
  list.placeholder = `${said.placeholder}\n4 Blaster Blade\n3 Wingal`;
}

// Working with no network

async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // A rebuilt site has taken over. The list is saved, and the old ban lists must not judge it.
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

const codes = Object.keys(site.words);
const wished = [chosenLanguage, site.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
$("language").append(...codes.map((code) => new Option(languageName(code), code)));
$("language").value = wished.find((code) => codes.includes(code)) ?? codes[0];
$("format").append(new Option("", ""), ...Object.entries(site.formats).map(([name, title]) => new Option(title, name)));
$("format").value = saved.format in site.formats ? saved.format : "";
$("format-choice").hidden = $("format").length === 1;
$("status").tabIndex = -1;
list.value = saved.text ?? "";

list.oninput = ({ inputType }) => changed(inputType !== "insertFromPaste");
list.onpaste = () => {
  if (list.selectionEnd - list.selectionStart === list.value.length) suffix = "";
};
$("format").onchange = () => changed();
$("language").onchange = () => {
  chosenLanguage = $("language").value;
  showWords();
  changed();
};
$("correct-all").onclick = () => correct({});
$("open").onclick = () => $("file").click();
$("file").onchange = async () => {
  const [file] = $("file").files;
  if (!file) return;
  const bytes = file.size > LARGEST_FILE ? null : [...new Uint8Array(await file.arrayBuffer())];
  $("file").value = "";
  if (bytes) replaceText("open", { bytes }, file.name.split(".").pop());
  else tell(words().tooLarge);
};
$("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText($("clean-text").textContent);
    $("copy").textContent = words().copied;
  } catch {
    $("clean").open = true;
    tell(words().copyByHand);
  }
};
$("print").onclick = () => print();
onbeforeprint = () => ($("clean").open = true);

showWords();
mirror();
check();
document.body.classList.add("has-script");
// On a first visit that waits until all is loaded, so that nothing is downloaded twice.
if (navigator.serviceWorker?.controller) keepForOffline();
worker.postMessage({ pyodide: new URL(site.pyodide, location).href });
