// The event page's search, ticks and copy buttons. The desk loads this too, and changes the decks
// under it, so every listener is on the document.
"use strict";
const TICKS = "deckcheck ticks 1 "; // the storage's version; a deck's key follows
// Letters that Unicode does not take apart into a plain letter and an accent.
const TYPED_AS = { ø: "o", œ: "oe", æ: "ae", ß: "ss", ł: "l", đ: "d", ı: "i" };

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const shownDecks = (within) => all(".deck:not([hidden])", within);

// Searching

function wordsOf(text) {
  const unaccented = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").normalize();
  return unaccented.replace(/./g, (letter) => TYPED_AS[letter] ?? letter).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

// All the words are in one name, or "Team 3" would find Player 3 of any team.
function isNamed(deck, wanted) {
  const names = all(".searched", deck.firstElementChild).map((name) => wordsOf(name.textContent).join(""));
  return names.some((name) => wanted.every((word) => name.includes(word)));
}

function filter() {
  const [wanted, verdict, decks] = [wordsOf(byId("player").value), byId("verdict").value, all(".deck")];
  for (const deck of decks) {
    deck.hidden = (verdict !== "" && deck.dataset.verdict !== verdict) || !isNamed(deck, wanted);
  }
  for (const group of all("#event :is(.team, section)")) group.hidden = !shownDecks(group).length;
  const count = shownDecks().length;
  const text = byId("shown").dataset.text.replace("{count}", count).replace("{total}", decks.length);
  byId("shown").textContent = count < decks.length ? text : "";
  byId("event").classList.toggle("is-filtered", count < decks.length);
  showCounts();
  nameFold();
}

function showCounts() {
  for (const section of all("#event section")) {
    // The teammates of a player who needs attention are shown there, and not counted.
    const count = all(".attention:not([hidden])", section).length || shownDecks(section).length;
    section.querySelector(".count").textContent = count;
  }
  const [decks, plurals] = [shownDecks(), new Intl.PluralRules(document.documentElement.lang)];
  for (const total of all(".totals li")) {
    const { verdict, one, other } = total.dataset;
    const count = decks.filter((deck) => deck.dataset.verdict === verdict).length;
    total.className = count ? verdict : "none";
    total.firstElementChild.textContent = count;
    total.lastElementChild.textContent = plurals.select(count) === "one" ? one : other;
  }
}

// Opening and closing the decks that the search shows

const anyOpen = () => document.querySelector(".deck[open]:not([hidden])") !== null;

function nameFold() {
  const fold = byId("fold");
  if (fold) fold.textContent = anyOpen() ? fold.dataset.close : fold.dataset.open;
}

function foldAll() {
  const open = !anyOpen();
  for (const deck of shownDecks()) deck.open = open;
  nameFold();
}

// Ticks. A browser may refuse storage, and the page works without.

function saveTicks(deck) {
  const ticks = all(".ticks input", deck).map((box) => Number(box.checked)).join("");
  try {
    localStorage.setItem(TICKS + deck.dataset.key, ticks);
  } catch {}
}

function restoreTicks(deck) {
  try {
    const ticks = localStorage.getItem(TICKS + deck.dataset.key);
    if (ticks) all(".ticks input", deck).forEach((box, at) => (box.checked = ticks[at] === "1"));
  } catch {}
}

async function copy(button) {
  const message = button.closest(".message").querySelector("pre");
  const words = button.dataset;
  try {
    await navigator.clipboard.writeText(message.textContent);
    button.textContent = words.copied;
  } catch {
    // Some browsers keep the clipboard from a page that was opened as a file.
    getSelection().selectAllChildren(message);
    button.textContent = document.execCommand("copy") ? words.copied : words.selected;
  }
  setTimeout(() => (button.textContent = words.copy), 2000);
}

function showEvent() {
  // A phone starts with one line a player. A wide screen has room for what needs attention.
  if (matchMedia("(min-width: 44rem)").matches) {
    for (const deck of all(".attention")) deck.open = true;
  }
  all(".deck").forEach(restoreTicks);
  filter();
}

document.addEventListener("toggle", nameFold, true);
document.addEventListener("input", ({ target }) => {
  if (target.closest(".filter")) filter();
  if (target.closest(".ticks")) saveTicks(target.closest(".deck"));
});
document.addEventListener("click", ({ target }) => {
  if (target.id === "fold") foldAll();
  if (target.matches(".copy")) copy(target);
});
if (byId("event")) {
  showEvent();
  document.body.classList.add("has-script");
}
