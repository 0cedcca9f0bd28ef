"""The organiser's desk in Chromium, beside the command."""

import csv
import zipfile

from tests import test_whole_event as whole_event
from tests.support.events import write_table
from tests.support.verdicts import FIFTH_HEAL, LEGAL, UNKNOWN_CARD
from tests.web.desk import open_export, saved, verdicts_and_messages, wait_for_verdicts

MARKUP = "<img src=x onerror=\"document.title = 'run'\">"


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_forty_players_get_the_commands_results_and_it_honours_an_approval(
    run, folder, pyodide, open_site, tmp_path_factory
):
    root = folder(whole_event.FILES | {"cards.jsonl": whole_event.cards()})
    rows = whole_event.sign_ups()
    rows[1][-1] = whole_event.list_of("Kagero", captain="Brand New Promo")
    write_table(root / "event.csv", rows)
    site, downloads = tmp_path_factory.mktemp("cup") / "site", tmp_path_factory.mktemp("saved")
    assert (
        run("page", "--offline", "-f", "cup.yaml", "--pyodide", pyodide, "--out", site).exit_code
        == 0
    )

    def by_the_command(name):
        run("check", "--offline", "-f", "cup.yaml", "--date", "2026-12-24", "--latest",
            "--out", name, "event.csv")  # fmt: skip
        return root / name

    def results():
        return {r["player"]: [r["verdict"], r["message"]] for r in rows_of(by_the_command("v.csv"))}

    visit = open_site(site, path="desk.html")
    page = visit.page
    page.get_by_label("Day of the event").fill("2026-12-24")
    page.get_by_label("Keep only each player's last list").check()
    open_export(page, root / "event.csv")
    before = results()
    assert verdicts_and_messages(page) == before
    assert (len(before), before["Player 0"][0]) == (40, "unverified")
    assert "--" not in page.locator("#event").text_content()

    deck = page.locator(".deck", has=page.get_by_text("Player 0", exact=True))
    deck.get_by_label("Judge").fill("Sam")
    deck.get_by_label("What was checked").fill("saw the card")
    deck.get_by_role("button", name="Approve this deck").dblclick()
    assert deck.locator(".approval span").text_content() == "saw the card"
    approvals = saved(page, "Save the approvals", root)
    after = results()
    assert after["Player 0"][0] == "legal"
    assert verdicts_and_messages(page) == after

    page.reload()
    wait_for_verdicts(page)
    assert verdicts_and_messages(page) == after
    for button, name in (("Save the event page", "e.html"), ("Save the verdicts", "v.csv")):
        assert saved(page, button, downloads).read_bytes() == by_the_command(name).read_bytes()

    open_export(page, write_table(root / "newer.csv", [rows[0], *reversed(rows[1:])]))
    assert verdicts_and_messages(page)["Player 0"] == after["Player 0"]
    deck.locator("summary").click()
    deck.get_by_role("button", name="Withdraw the approval").click()
    deck.get_by_role("button", name="Approve this deck").wait_for()
    assert verdicts_and_messages(page)["Player 0"] == before["Player 0"]
    page.locator("#approvals-file").set_input_files(approvals)
    deck.locator(".approval").wait_for(state="attached")
    assert visit.faults == []


def test_the_desk_asks_for_columns_and_names_stay_text(usual_site, open_site, tmp_path):
    rows = [
        ["Q1", "Q2", "Deck list", "Email"],
        [MARKUP, "Al Fox", LEGAL, "a@example.com"],
        ["=1+1", "Bo Fox", FIFTH_HEAL, "b@example.com"],
        ["Ana Fox", "Cy Fox", UNKNOWN_CARD, "c@example.com"],
    ]
    export = write_table(tmp_path / "form.csv", rows)
    with zipfile.ZipFile(tmp_path / "form.csv.zip", "w") as archive:
        archive.write(export, export.name)
    visit = open_site(usual_site, path="desk.html", viewport={"width": 360, "height": 740})
    page = visit.page

    page.locator("#file").set_input_files(write_table(tmp_path / "form.xlsx", rows))
    assert "save the file as CSV" in page.locator("#notice:not(:empty)").inner_text()
    open_export(page, tmp_path / "form.csv.zip")
    assert "Choose the columns" in page.inner_text("#notice")
    page.locator("#player-column").select_option(label='A ("Q1")')
    page.get_by_role("checkbox", name='B ("Q2")').check()
    wait_for_verdicts(page)
    assert visit.texts(".who, .kept bdi") == [
        "=1+1",
        "Bo Fox",
        "Ana Fox",
        "Cy Fox",
        MARKUP,
        "Al Fox",
    ]

    page.get_by_text("Files to save or open").click()
    page.locator("#approvals-file").set_input_files(export)
    assert (
        page.locator("#notice:not(:empty)")
        .inner_text()
        .startswith("No approvals can be read from form.csv:2: not valid YAML")
    )
    verdicts = rows_of(saved(page, "Save the verdicts", tmp_path))
    assert [row["player"] for row in verdicts] == [MARKUP, "'=1+1", "Ana Fox"]
    event_page = saved(page, "Save the event page", tmp_path)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert (visit.low_targets(), page.locator("img").count(), visit.faults) == ([], 0, [])

    page.goto(event_page.as_uri())
    assert (visit.texts(".who"), page.locator("img").count()) == (["=1+1", "Ana Fox", MARKUP], 0)


def test_a_player_who_drops_stays_out_of_a_newer_export_at_the_french_desk(
    usual_site, open_site, tmp_path
):
    titles = ["Nom", "E-mail", "Liste du deck"]
    rows = [["Al Fox", "a@example.com", LEGAL], ["Al Fox", "b@example.com", FIFTH_HEAL]]
    visit = open_site(usual_site, path="desk.html", locale="fr-FR")
    page = visit.page

    def verdicts():
        wait_for_verdicts(page)
        return page.locator(".deck").evaluate_all("all => all.map(one => one.dataset.verdict)")

    open_export(page, write_table(tmp_path / "a.csv", [titles, *rows]))
    assert visit.texts("#notices li") == [
        'a.csv: joueurs dans la colonne A ("Nom"), listes dans la colonne C ("Liste du deck")'
    ]
    page.locator(".deck.illegal").get_by_role("button", name="Retirer ce joueur").click()
    page.get_by_label("Al Fox", exact=True).wait_for()
    assert verdicts() == ["legal"]
    page.reload()
    open_export(page, write_table(tmp_path / "b.csv", [titles, *reversed(rows)]))
    assert verdicts() == ["legal"]
    page.get_by_label("Al Fox", exact=True).uncheck()
    assert verdicts() == ["illegal", "legal"]

    page.locator("#approvals-file").set_input_files(tmp_path / "a.csv")
    notice = page.locator("#notice:not(:empty)").inner_text()
    assert (notice, visit.faults) == ("Aucune approbation ne peut être lue dans a.csv.", [])
