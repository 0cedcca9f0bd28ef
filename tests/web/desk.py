"""An organiser at the desk, in a Visit to desk.html."""


def open_export(page, path):
    with page.expect_file_chooser() as chooser:
        page.locator("#open").click()
    chooser.value.set_files(path)
    page.locator("#headline", has_text=path.name).wait_for()
    wait_for_verdicts(page)


def wait_for_verdicts(page):
    page.locator("main[aria-busy=false] #event").wait_for()


def verdicts_and_messages(page):
    """By player."""
    return dict(
        page.locator(".deck").evaluate_all(
            """decks => decks.map(deck => [
                deck.querySelector(".who").textContent,
                [deck.dataset.verdict, deck.querySelector(".message pre").textContent],
            ])"""
        )
    )


def saved(page, button, folder):
    """The file that a button saves, under the name that the browser gives it."""
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
