"""The desk's own words, beside those of words.py."""

from deckcheck.model.language import tr


def of_the_desk(built: str) -> dict[str, str]:
    return {
        "deskIntro": tr("Check all the lists of your event. Nothing leaves this device."),
        "openExport": tr("Open the form's export"),
        "noExport": tr("Open the sign-ups: a CSV file, or the zip from Google Forms"),
        "day": tr("Day of the event"),
        "laterDay": tr("The ban lists here are those of {day}, and may have changed.", day=built),
        "latest": tr("Keep only each player's last list"),
        "acceptNames": tr("Accept plain misspellings of card names"),
        "columns": tr("Columns"),
        "chooseColumns": tr("No player was found. Choose the columns of the players and lists."),
        "playerColumn": tr("Players"),
        "listColumn": tr("Lists"),
        "anyColumn": tr("Find it for me"),
        "keptColumns": tr("Also show and save"),
        "files": tr("Files to save or open"),
        "saveHtml": tr("Save the event page"),
        "saveCsv": tr("Save the verdicts (CSV)"),
        "saveApprovals": tr("Save the approvals"),
        "openApprovals": tr("Open approvals"),
        "notKept": tr("This browser cannot keep approvals. Save them before you leave."),
        "forget": tr("Forget this event"),
        "reallyForget": tr("Remove the sign-ups and all approvals from this browser?"),
        "toChecker": tr("For players: check one list"),
        "deskBroke": tr("This file could not be checked."),
    }
