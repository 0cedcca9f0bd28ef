"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [player, verdict, fold, shown] = ["player", "verdict", "fold", "shown"].map((id) =>
  document.getElementById(id),
);
const decks = all(".deck");
const plain = (text) => text.normalize("NFKD").replace(/[\p{M}\s]/gu, "").toLowerCase();

function filter() {
  const wanted = plain(player.value);
  for (const deck of decks) {
    const hasVerdict = !verdict.value || deck.dataset.verdict === verdict.value;
    deck.hidden = !hasVerdict || !plain(deck.dataset.names).includes(wanted);
  }
  for (const team of all(".team")) team.hidden = !team.querySelector(".deck:not([hidden])");
  for (const section of all("section")) {
    // The teammates of a player who needs attention are shown there, and not counted.
    const counted = section.querySelector(".attention") ? ".attention" : ".deck";
    section.querySelector(".count").textContent = all(`${counted}:not([hidden])`, section).length;
    section.hidden = !section.querySelector(".deck:not([hidden])");
  }
  const count = decks.filter((deck) => !deck.hidden).length;
  const text = shown.dataset.text.replace("{count}", count).replace("{total}", decks.length);
  shown.textContent = count < decks.length ? text : "";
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

const anyOpen = () => decks.some((deck) => deck.open);
const nameFold = () => (fold.textContent = anyOpen() ? fold.dataset.close : fold.dataset.open);

// A phone starts with one line a player. A wide screen has room for what needs attention.
if (matchMedia("(min-width: 44rem)").matches) {
  for (const deck of all(".attention")) deck.open = true;
}
nameFold();
document.addEventListener("toggle", nameFold, true);
player.addEventListener("input", filter);
verdict.addEventListener("change", filter);
fold.addEventListener("click", () => {
  const open = !anyOpen();
  for (const deck of decks) deck.open = open;
  nameFold();
});
for (const button of all(".copy")) button.addEventListener("click", () => copy(button));
document.body.classList.add("has-script");
