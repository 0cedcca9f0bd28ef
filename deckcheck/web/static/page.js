// Shows what worker.js answers. No rule and no sentence is here, and all text goes in as text.
import { History } from "./history.js";
import { $, askPython, button, element, items, restore, save, stage, stageText, start, tr } from "./site.js";

const PAUSE_IN_TYPING = 120; // milliseconds
const DOUBLE_TAP = 600; // milliseconds in which a second tap changes nothing
const LARGEST_FILE = 256 * 1024;

const main = document.querySelector("main");
const list = $("list");
const saved = restore();

// A state has the `text`, the `suffix` of the file that it came from, and what a tap `said` of it
// in which `language`.
const history = new History({ text: saved.text ?? "", suffix: saved.suffix ?? "" });
let edition = 0; // goes up with each change, so that a late answer is dropped
let isChecking = false;
let isTyping = false; // then the box must stay at the caret
let isJustTapped = false;
let timer;

// Checking

function changed(byTyping = false) {
  const { text, suffix } = history.now;
  edition += 1;
  isTyping = byTyping;
  setBusy(true);
  $("notice").textContent = "";
  $("copy").disabled = $("print").disabled = true;
  $("copy").textContent = tr("Copy the clean list");
  showChange(history.now);
  mirror();
  save({ text, suffix, format: $("format").value });
  clearTimeout(timer);
  timer = setTimeout(check, isTyping ? PAUSE_IN_TYPING : 0);
}

async function check() {
  const { text, suffix } = history.now;
  if (stage !== "ready") return showNoVerdict(stageText());
  if (!text.trim()) return showNoVerdict(tr("Paste a list to check it"));
  if (isChecking) return;
  if ($("status").className === "none") $("headline").textContent = tr("Checking…");
  const asked = edition;
  isChecking = true;
  const view = await askPython({ action: "check", text, suffix });
  isChecking = false;
  if (asked !== edition) return check();
  if (!view.decks) return showNoVerdict(view.notice ?? tr("This list could not be checked."), view.isForTheDesk);
  show(view);
  // Fetched ahead, as a browser copies only in the instant of a tap.
  const clean = await askPython({ action: "clean" });
  if (asked === edition) showClean(clean.text);
}

// Changing the list

function typed({ inputType }) {
  const { text, suffix } = history.now;
  const [before, after] = [text.split("\n").filter(Boolean), new Set(list.value.split("\n"))];
  const isReplaced = 2 * before.filter((line) => after.has(line)).length < before.length;
  const byTyping = inputType !== "insertFromPaste";
  history.add({ text: list.value, suffix: isReplaced ? "" : suffix }, byTyping && !isReplaced);
  changed(byTyping);
}

function take({ text, suffix = history.now.suffix, said, notice, fault }) {
  if (notice || fault) return tell(notice ?? (stage === "failed" ? stageText() : tr("This list could not be checked.")));
  list.value = text;
  history.add({ text: list.value, suffix, said, language: $("language").value }); // the box has made all line ends alike
  changed();
}

async function correct(choice) {
  const asked = edition;
  setBusy(true);
  const reply = await askPython({ action: "correct", choice });
  if (asked !== edition) return;
  setBusy(false);
  take(reply);
}

function travel(direction) {
  const before = list.value;
  if (!history[direction]()) return;
  list.value = history.now.text;
  // The caret goes to the end of what came back.
  let same = 0;
  while (same < list.value.length && before.at(-1 - same) === list.value.at(-1 - same)) same += 1;
  if (document.activeElement === list) list.setSelectionRange(list.value.length - same, list.value.length - same);
  changed(true);
}

// Another button may take the place of the one that was tapped, so all of them rest for a moment.
function tapped(act) {
  return () => {
    $("status").focus({ preventScroll: true }); // a keyboard must not lose its place
    isJustTapped = true;
    setTimeout(() => {
      isJustTapped = false;
      enableButtons();
    }, DOUBLE_TAP);
    enableButtons();
    act();
  };
}

function setBusy(isBusy) {
  main.setAttribute("aria-busy", isBusy);
  enableButtons();
}

function enableButtons() {
  const isStale = main.getAttribute("aria-busy") === "true";
  for (const one of main.querySelectorAll(".changes")) one.disabled = isJustTapped || isStale;
  $("undo").disabled = isJustTapped;
}

// Showing

function tell(notice) {
  $("notice").textContent = notice;
  $("notice").scrollIntoView({ block: "nearest" });
}

function showChange({ said, language }) {
  const lines = language === $("language").value ? said : [tr("The list was changed.")];
  $("change-said").replaceChildren(...items(said ? lines : []));
  $("change").className = said ? "" : "unseen";
  $("undo").hidden = $("close").hidden = !said;
}

function mirror(marks = {}) {
  const lines = document.createDocumentFragment();
  list.value.split("\n").forEach((line, at) => {
    lines.append(element("div", marks[at + 1] ? { className: marks[at + 1] } : {}, line));
  });
  $("mirror").replaceChildren(lines);
}

function showStatus({ verdict, headline, outlook = "", correctAll = "", overruled, isForTheDesk }) {
  const menuOverrules = Boolean(overruled && $("format").value);
  $("status").className = verdict;
  $("status").toggleAttribute("data-overruled", menuOverrules);
  $("headline").textContent = headline;
  $("overruled").textContent = overruled?.said ?? "";
  $("outlook").textContent = outlook;
  $("own-format").textContent = overruled?.button ?? "";
  $("own-format").hidden = !menuOverrules;
  $("to-desk").hidden = !isForTheDesk;
  $("correct-all").textContent = correctAll;
  $("correct-all").hidden = !correctAll || menuOverrules;
  setBusy(false);
}

function showNoVerdict(headline, isForTheDesk = false) {
  $("decks").replaceChildren();
  showStatus({ verdict: "none", headline, isForTheDesk });
  showClean("");
}

function show(view) {
  const { decks, ranking } = view;
  $("decks").replaceChildren(...decks.map((deck) => deckPanel(deck, decks.length > 1)));
  if (ranking.length) {
    const title = element("h2", {}, tr("Ranking"));
    $("decks").prepend(element("section", { id: "ranking", className: "panel" }, title, pointsTable(ranking)));
  }
  showStatus(view);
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
    deck.who && element("strong", {}, deck.who),
    isOneOfSeveral && deck.outlook && element("p", {}, deck.outlook),
    element("ul", { className: "chips" }, ...items(deck.sizes)),
    element("ul", { className: "findings" }, ...deck.findings.map(findingItem), ...caveats),
    deck.points.length && pointsTable(deck.points),
    element("ul", { className: "notes" }, ...items(deck.notes)),
  );
}

function pointsTable(rows) {
  const row = ([number, name, points, remark]) =>
    element(
      "tr",
      {},
      element("td", {}, number),
      element("th", { scope: "row" }, name, remark && element("small", {}, remark)),
      element("td", {}, points),
    );
  return element("table", { className: "points" }, element("tbody", {}, ...rows.map(row)));
}

function findingItem({ rule, severity, message, advice, kind, lines, buttons }) {
  const places = lines.map(([line, label]) => button(label, () => goTo(line)));
  const item = element(
    "li",
    { className: severity },
    element("strong", {}, message),
    advice && element("span", {}, advice),
    buttons.length && element("div", { className: "suggestions" }, ...buttons.map(answerButton)),
    element("small", { className: "places" }, kind, ...places),
  );
  item.dataset.rule = rule;
  return item;
}

function answerButton({ label, choice, verdict, outcome }) {
  const properties = { type: "button", className: "changes", onclick: tapped(() => correct(choice)) };
  return element("button", properties, label, outcome && element("small", { className: verdict }, outcome));
}

function goTo(number) {
  if (isJustTapped) return; // or a double tap would bring up the keyboard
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
  list.placeholder = tr("Paste your list here, one card a line:") + "\n4 Blaster Blade\n3 Wingal";
}

// Starting

$("status").tabIndex = -1;
list.value = history.now.text;

list.oninput = typed;
// From a menu, or a shake of the phone.
list.addEventListener("beforeinput", (event) => {
  const direction = { historyUndo: "undo", historyRedo: "redo" }[event.inputType];
  if (!direction) return;
  event.preventDefault();
  travel(direction);
});
onkeydown = (event) => {
  const direction = { z: event.shiftKey ? "redo" : "undo", y: event.ctrlKey && "redo" }[event.key?.toLowerCase()];
  if (!direction || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  travel(direction);
};
$("undo").onclick = tapped(() => travel("undo"));
$("close").onclick = () => isJustTapped || showChange({});
$("format").onchange = () => changed();
$("own-format").onclick = tapped(() => {
  $("format").value = "";
  changed();
});
$("correct-all").onclick = tapped(() => correct({}));
$("open").onclick = () => $("file").click();
$("file").onchange = async () => {
  const chosen = [...$("file").files];
  const isTooLarge = chosen.reduce((size, file) => size + file.size, 0) > LARGEST_FILE;
  const read = async (file) => [file.name, [...new Uint8Array(await file.arrayBuffer())]];
  const files = isTooLarge ? [] : await Promise.all(chosen.map(read));
  $("file").value = "";
  if (isTooLarge) tell(tr("This file is too large to be one deck list."));
  else if (files.length) take(await askPython({ action: "open", files }));
  $("editor").scrollTop = 0;
};
$("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText($("clean-text").textContent);
    $("copy").textContent = tr("Copied");
  } catch {
    $("clean").open = true;
    tell(tr("The list could not be copied. Select it below, and copy it."));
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
