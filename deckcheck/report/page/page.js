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
    deck.hidden = !hasVerdict || !plain(deck.dataset.player).includes(wanted);
  }
  for (const section of all("section")) {
    const count = all(".deck:not([hidden])", section).length;
    section.querySelector(".count").textContent = count;
    section.hidden = !count;
  }
  const count = decks.filter((deck) => !deck.hidden).length;
  shown.textContent = count < decks.length ? `Showing ${count} of ${decks.length}` : "";
}

async function copy(button) {
  const message = button.closest(".message").querySelector("pre");
  try {
    await navigator.clipboard.writeText(message.textContent);
    button.textContent = "Copied";
  } catch {
    // Some browsers keep the clipboard from a page that was opened as a file.
    getSelection().selectAllChildren(message);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

player.addEventListener("input", filter);
verdict.addEventListener("change", filter);
fold.addEventListener("click", () => {
  const open = fold.textContent === "Open all";
  for (const deck of decks) deck.open = open;
  fold.textContent = open ? "Close all" : "Open all";
});
for (const button of all(".copy")) button.addEventListener("click", () => copy(button));
document.body.classList.add("has-script");
