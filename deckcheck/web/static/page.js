// Shows what worker.js answers. No rule and no sentence is here, and all text goes in as text.
import { $, askPython, button, element, items, restore, save, stage, start, words } from "./site.js";

const PAUSE_IN_TYPING = 120; // milliseconds
const LARGEST_FILE = 256 * 1024;
const GRAVEST_FIRST = ["illegal", "unreadable", "unverified", "legal"];

const main = document.querySelector("main");
const list = $("list");
const saved = restore();

let suffix = saved.suffix ?? ""; // of the file that the text came from
let edition = 0; // goes up with each change, so that a late answer is dropped
let isChecking = false;
let isTyping = false; // then the box must stay at the caret
let timer;

function ask(action, more) {
  return askPython({ action, text: list.value, suffix, ...more });
}

function changed(byTyping = false) {
  edition += 1;
  isTyping = byTyping;
  if (!list.value) suffix = "";
  main.ariaBusy = "true";
  $("notice").textContent = "";
  $("copy").disabled = $("print").disabled = true;
  $("copy").textContent = words().copy;
  mirror();
  save({ text: list.value, suffix, format: $("format").value });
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
  list.placeholder = `${words().placeholder}\n4 Blaster Blade\n3 Wingal`;
}

// Starting

$("status").tabIndex = -1;
list.value = saved.text ?? "";

list.oninput = ({ inputType }) => changed(inputType !== "insertFromPaste");
list.onpaste = () => {
  if (list.selectionEnd - list.selectionStart === list.value.length) suffix = "";
};
$("format").onchange = () => changed();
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

start({
  program: "deckcheck.web.checker:PageChecker",
  format: saved.format,
  showWords,
  onLanguage: changed,
  onStage: check,
});
mirror();
