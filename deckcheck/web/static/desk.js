// The organiser's desk. It shows the event page that deckcheck/web/desk.py makes, and holds no rule.
// `showEvent`, `restoreTicks` and `filter` are the event page's own, from event.js.
import { $, askPython, element, items, restore, save, site, stage, stageText, start, tr } from "./site.js";

const LARGEST_FILE = 16 * 2 ** 20;
// Sign-ups hold personal details, so they last only as long as the tab. Approvals stay.
const TAB = `deckcheck desk 1 ${location.pathname}`;
const SETTINGS = ["format", "day", "player-column", "list-column"];

const main = document.querySelector("main");
const visit = recall("settings") ?? {};

let signUps = recall("file"); // its name, and its content as a text of bytes
let columns = []; // the letter and label of each
let unsavedApprovals; // if the browser refuses to keep them
let edition = 0; // goes up with each change, so that a late answer is dropped
let queue = Promise.resolve();

// Keeping. A browser may refuse storage, and the desk works without.

function recall(what) {
  try {
    return JSON.parse(sessionStorage.getItem(`${TAB} ${what}`));
  } catch {}
}

function remember(what, value) {
  try {
    sessionStorage.removeItem(`${TAB} ${what}`); // no older export stays if this one is too large
    sessionStorage.setItem(`${TAB} ${what}`, JSON.stringify(value));
  } catch {}
}

// Read anew each time, as another tab may have added one.
const approvals = () => unsavedApprovals ?? restore().approvals ?? "";

function keepApprovals(text) {
  save({ approvals: text });
  unsavedApprovals = (restore().approvals ?? "") === text ? undefined : text;
  if (unsavedApprovals) tell(tr("This browser cannot keep approvals. Save them before you leave."));
  $("save-approvals").disabled = !text;
}

function settings() {
  const values = Object.fromEntries(SETTINGS.map((id) => [id, $(id).value]));
  const [kept, dropped] = ["kept", "dropped"].map((id) => [...$(id).querySelectorAll(":checked")].map((box) => box.value));
  return { ...values, kept, dropped, columns, latest: $("latest").checked, acceptNames: $("accept-names").checked };
}

// Asking Python

// One job at a time, so that each starts from the approvals that the last one left.
function inTurn(job) {
  queue = queue.then(job).catch((error) => {
    console.error(error);
    tell(tr("This file could not be checked."));
  });
}

// Gives nothing if Python could not do it, and has then said why.
async function ask(action, more) {
  const chosen = settings();
  const options = {
    latest: chosen.latest,
    player_column: chosen["player-column"] || null,
    list_column: chosen["list-column"] || null,
    keep_column: chosen.kept,
    ...(chosen.day && !site.day && { date: chosen.day }),
    ...(chosen.acceptNames && { accept_names: true }),
  };
  const event = { name: signUps?.name, title: site.title, approvals: approvals(), dropped: chosen.dropped };
  const reply = await askPython({ action, options, ...event, ...more });
  if (!reply.notice && !reply.fault) return reply;
  tell(reply.notice ?? tr("This file could not be checked."));
}

const asRequest = ({ name, content }) => ({ name, bytes: Array.from(content, (byte) => byte.charCodeAt()) });

async function openSignUps(file, earlier = settings()) {
  const reply = await ask("open", asRequest(file));
  if (!reply) return;
  remember("file", (signUps = file));
  columns = reply.columns;
  // A newer export of the same form keeps the choice of columns.
  showColumns(String(columns) === String(earlier.columns) ? earlier : {});
  changed();
}

function changed() {
  if (!columns.length) return showStatus();
  const asked = ++edition;
  remember("settings", settings());
  $("notice").textContent = "";
  showStatus(true);
  inTurn(async () => {
    if (asked !== edition) return;
    const reply = await ask("check");
    if (asked !== edition) return;
    showResults(reply);
    showStatus();
  });
}

async function decide(form) {
  const [number, said] = [form.closest(".deck").dataset.number, Object.fromEntries(new FormData(form))];
  const reply = await ask(form.dataset.action, { number, ...said });
  form.inert = false;
  if (!reply) return;
  if (reply.entrant) {
    showDropped([...settings().dropped, reply.entrant]);
    changed();
    // After the check, or the second half of a double tap would land on a setting.
    return inTurn(() => $("left-out").scrollIntoView({ block: "nearest" }));
  }
  keepApprovals(reply.approvals);
  if (said.by) save({ judge: said.by });
  // Each deck stays in its place until the next check, so the judge sees what changed.
  for (const deck of reply.decks.map(parsed)) {
    const old = deckNumbered(deck.dataset.number);
    deck.open = old.open;
    old.replaceWith(deck);
    restoreTicks(deck);
  }
  filter();
  deckNumbered(number).firstElementChild.focus();
}

// Showing

// The template has escaped all that came from the export.
const parsed = (markup) => element("template", { innerHTML: markup }).content.firstElementChild;
const deckNumbered = (number) => document.querySelector(`[data-number="${number}"]`);

function tell(notice) {
  $("notice").textContent = notice;
  $("notice").scrollIntoView({ block: "nearest" });
}

function showStatus(isBusy = false) {
  const idle = columns.length ? signUps.name : tr("Open the sign-ups: a CSV file, or the zip from Google Forms");
  $("headline").textContent = stage !== "ready" ? stageText() : isBusy ? tr("Checking…") : idle;
  const warning = tr("The ban lists here are those of {day}, and may have changed.", { day: site.built });
  $("outlook").textContent = columns.length && (site.day ?? $("day").value) > site.built ? warning : "";
  if (stage === "ready") $("progress").hidden = !isBusy;
  if (isBusy) $("progress").removeAttribute("value");
  main.ariaBusy = $("results").inert = isBusy;
}

const tickBox = (value, label, checked) => element("label", {}, element("input", { type: "checkbox", value, checked }), label);

function showDropped(entrants) {
  $("dropped").replaceChildren(...[...new Set(entrants)].map((entrant) => tickBox(entrant, entrant.split("\t")[0], true)));
}

function showColumns(chosen) {
  for (const id of ["player-column", "list-column"]) {
    $(id).replaceChildren($(id).options[0], ...columns.map(([letter, label]) => new Option(label, letter)));
    $(id).value = chosen[id] ?? "";
  }
  $("kept").replaceChildren(...columns.map(([letter, label]) => tickBox(letter, label, chosen.kept?.includes(letter))));
  $("columns").hidden = $("files").hidden = false;
}

function showResults(reply) {
  $("save-html").disabled = $("save-csv").disabled = !reply;
  if (!reply) return $("results").replaceChildren();
  const search = ["player", "verdict"].map((id) => [id, $(id)?.value ?? ""]);
  $("results").replaceChildren(parsed(reply.event));
  for (const [id, value] of search) $(id).value = value;
  showEvent();
  $("notices").replaceChildren(...items(reply.notices));
  // The first notice only names the columns.
  if (reply.lacksPlayers || reply.notices.length > 1) $("columns").open = true;
  if (reply.lacksPlayers) tell(tr("No player was found. Choose the columns of the players and lists."));
}

// Files

function onFile(button, input, use) {
  $(button).onclick = () => $(input).click();
  $(input).onchange = async () => {
    const [file] = $(input).files;
    if (!file) return;
    const bytes = file.size > LARGEST_FILE ? null : new Uint8Array(await file.arrayBuffer());
    $(input).value = "";
    if (!bytes) return tell(tr("This file could not be checked."));
    const content = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    inTurn(() => use({ name: file.name, content }));
  };
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function saveOutput(output, name) {
  showStatus(true);
  const reply = await ask("save", { output });
  showStatus();
  if (reply) download(name, reply.text);
}

// Starting

onFile("open", "file", openSignUps);
onFile("open-approvals", "approvals-file", async (file) => {
  const reply = await ask("open approvals", asRequest(file));
  if (!reply) return;
  changed();
  keepApprovals(reply.approvals);
});
$("save-html").onclick = () => inTurn(() => saveOutput("html", "event.html"));
$("save-csv").onclick = () => inTurn(() => saveOutput("csv", "verdicts.csv"));
$("save-approvals").onclick = () => download("deckcheck-approvals.yaml", approvals());
$("forget").onclick = () => {
  if (!confirm(tr("Remove the sign-ups and all approvals from this browser?"))) return;
  keepApprovals("");
  remember("file", null);
  remember("settings", null);
  location.reload();
};
$("settings").onchange = changed;
$("results").addEventListener("focusin", ({ target }) => {
  if (target.form?.by) target.form.by.value ||= restore().judge ?? "";
});
$("results").onsubmit = (event) => {
  event.preventDefault();
  event.target.inert = true; // a double tap decides once
  inTurn(() => decide(event.target));
};

const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
$("day").value = visit.day ?? today;
$("day-choice").hidden = Boolean(site.day);
showDropped(visit.dropped ?? []);
$("latest").checked = visit.latest;
$("accept-names").checked = visit.acceptNames;
$("save-approvals").disabled = !approvals();
$("files").open = matchMedia("(min-width: 50rem)").matches;
start({
  program: "deckcheck.web.desk:Desk",
  archives: ["desk.zip"],
  format: visit.format,
  onLanguage: changed,
  onStage: () => showStatus(),
});
if (signUps) inTurn(() => openSignUps(signUps, visit));
