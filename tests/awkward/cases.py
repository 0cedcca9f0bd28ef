"""Awkward lists and tables, as players and organisers produce them.

They are model-written, without sight of the readers, and model-labelled by what the writer of each
meant. Each is a small edit of a deck in examples/. `unverified` is right only where a careful
person would have to ask.
"""

# ruff: noqa: E501

import csv
import io
import json
import re
from pathlib import Path
from typing import NamedTuple

EXAMPLES = Path(__file__).parents[2] / "examples"

LEGAL, ILLEGAL = {"legal"}, {"illegal"}
LEGAL_OR_ASK, ILLEGAL_OR_ASK = {"legal", "unverified"}, {"illegal", "unverified"}
NO_VERDICT = {"unreadable", "unverified"}


class Case(NamedTuple):
    file: str
    format: str
    content: str | bytes
    verdicts: list[set[str]]  # for each deck in the file, the verdicts that are right


CASES: list[Case] = []


def case(file, format, content, *verdicts):
    CASES.append(Case(file, format, content, list(verdicts)))


def blocks(example):
    """An example's paragraphs after its header, each as `4 Name` lines without the heading."""
    text = (EXAMPLES / example).read_text(encoding="utf-8")
    text = re.sub(r" \(.*\)", "", text)
    text = re.sub(r"(?m)^(.*) x(\d)$", r"\2 \1", text)
    return [block.strip().split("\n", 1)[1] + "\n" for block in text.split("\n\n")[1:]]


def edit(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


def cards(lines):
    return [(int(line.split()[0]), line.split(" ", 1)[1]) for line in lines.splitlines()]


def each(lines, layout):
    """The lines laid out again: {n} is the count, {name} the name and {i} the line's number."""
    return "".join(
        layout.format(n=n, name=name, i=i) + "\n" for i, (n, name) in enumerate(cards(lines), 1)
    )


def table(*rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue()


def rows(lines, *more):
    return [[n, name, *more] for n, name in cards(lines)]


def counts(lines):
    return {name: n for n, name in cards(lines)}


MAIN, STRIDES = blocks("legal/g.txt")
V0, V1, V2, V3 = blocks("legal/v-premium.txt")
RIDE, D_MAIN = blocks("legal/d-standard.txt")
G = f"{MAIN}\nG Deck\n{STRIDES}"
V = V0 + V1 + V2 + V3
D = f"Ride Deck\n{RIDE}\nMain Deck\n{D_MAIN}"
SETUP = (EXAMPLES / "saint-seiya/setup.txt").read_text(encoding="utf-8")
ENDED = (EXAMPLES / "saint-seiya/finished-game/player-1.txt").read_text(encoding="utf-8")

TOM, DEER, CEO = "3 Silent Tom", "2 Victorious Deer", "4 CEO Amaterasu"
KIRIN = "Soaring Auspicious Beast, Kirin"
MAIN_49 = edit(MAIN, TOM, "2 Silent Tom")
V_49 = edit(V, DEER, "1 Victorious Deer")
V_FIVE_SENTINELS = edit(V, "4 Farfalle Magus", "3 Farfalle Magus\n1 Ruote Magus")
FIVE_KIRIN = edit(STRIDES, f"2 {KIRIN}", f"5 {KIRIN}")
VP, DS, SS = "v-premium", "d-standard", "saint-seiya"

# fmt: off
# Forums, chats and mail
case("discord-paste.txt", VP, f"Player 1 — Today at 9:41 PM\nhere's my list for saturday\n```\n{V}```\nlmk if it's ok", LEGAL)
case("discord-afterthought.txt", VP, f"Player 1 — Today at 9:41 PM\n{V}Player 1 — Today at 9:43 PM\noh and 2 Ruote Magus", ILLEGAL_OR_ASK)
case("discord-emoji.txt", VP, edit(edit(V, "Psychic Bird", "Psychic Bird :crit:"), "Sphere Magus", "Sphere Magus 💚") + "🔥🔥🔥\n", LEGAL)
case("discord-struck-out.txt", VP, edit(V, DEER, f"~~{DEER}~~"), ILLEGAL_OR_ASK)
case("discord-struck-and-replaced.txt", VP, edit(V, DEER, f"~~2 Ruote Magus~~\n{DEER}"), LEGAL_OR_ASK)
case("whatsapp-export.txt", VP, f"[20/11/2026, 18:07:12] Player 1: Hi, my deck:\n{V}[20/11/2026, 18:09:40] Player 2: thanks, got it\n", LEGAL)
case("chat-card-on-the-stamp-line.txt", VP, f"[18:07] Player 1: 1 Ruote Magus\n{V}", ILLEGAL_OR_ASK)
case("mail-reply.txt", VP, "On Fri, 20 Nov 2026 at 18:07, Player 1 <player1@example.com> wrote:\n" + each(V, "> {n} {name}") + "\nSent from my iPhone\n", LEGAL)
case("mail-postscript.txt", VP, f"Hello,\n\n{V}\nBest regards,\nPlayer 1\n\nPS: I swapped one Farfalle Magus for a Ruote Magus\n", ILLEGAL_OR_ASK)
case("forum-edit.txt", "g", f"{G}\nEDIT: -1 Silent Tom, +1 Blaster Blade\n", ILLEGAL_OR_ASK)
case("forum-spoilers.txt", "g", f"[spoiler=Main deck]\n[list]\n{each(MAIN, '[*]{n}x [b]{name}[/b]')}[/list]\n[/spoiler]\n[spoiler=G zone]\n{STRIDES}[/spoiler]\n", LEGAL)
case("forum-furniture.txt", VP, f"Posted 12 March 2019 - 04:12 PM\nPosts: 1,204\nJoined: Jan 2014\n\n{V}\nLike Reply Quote\n3 people like this\n", LEGAL)
case("reddit-links.md", VP, "# [Deck help] OTT on a budget\n\n" + each(V, "* {n}x [{name}](https://example.com/card/{i})") + "\nAny advice is welcome!\n", LEGAL)
case("reddit-table.md", VP, "|Card|Copies|Why|\n|:-|:-:|:-|\n" + each(V_FIVE_SENTINELS, "|{name}|{n}|staple|"), ILLEGAL)
case("one-paragraph.txt", VP, "I run " + "; ".join(each(V, "{n}x {name}").splitlines()) + ".\n", LEGAL_OR_ASK)
case("two-cards-on-a-line.txt", VP, edit(V, DEER, f"{DEER} + 1 Ruote Magus"), ILLEGAL_OR_ASK)

# Videos and blogs
case("video-chapters.txt", VP, f"Deck profile! Like and subscribe\n\n0:00 Intro\n1:12 Grade 3s\n4:30 Triggers\n9:05 Outro\n\n{V}\n#vanguard #ott\n", LEGAL)
case("video-chapters-name-cards.txt", VP, f"0:00 Intro\n0:45 Victorious Deer\n2:10 Outro\n\n{V_49}", ILLEGAL_OR_ASK)
case("blog-reasons.txt", VP, edit(edit(V, CEO, f"{CEO} - the best ride, always max it"), DEER, f"{DEER} – finisher, 2 is enough"), LEGAL)
case("blog-paragraphs.txt", VP, f"Grade 0\n{V0}The usual trigger line-up, nothing to see here.\n\nGrade 1\n{V1}These dig for the pieces that you need.\n\nGrade 2\n{V2}\nGrade 3\n{V3}I went 4-1 at locals with this.\n", LEGAL)
case("blog-card-as-subheading.txt", VP, f"{V_49}\nHow it plays\n\nVictorious Deer\nThis is how the deck closes games, so hold it until late.\n", ILLEGAL_OR_ASK)
case("match-report.txt", VP, f"{V}\nRound 1 vs Kagero: won 2-0\nRound 2 vs Royal Paladin: lost 1-2\nTop 8 vs Granblue: won\n", LEGAL)
case("placing-as-title.txt", VP, f"1st Place - Spring Regional (64 players)\n\n{V}", LEGAL)
case("numbered-title.txt", VP, f"2 Deer Turbo\n==========\n\n{edit(V, DEER + chr(10), '')}", ILLEGAL_OR_ASK)

# Maybe-boards, side notes and stand-ins
case("considering.txt", VP, f"{V}\nConsidering:\n2 Ruote Magus\n", LEGAL_OR_ASK)
case("cuts-make-fifty.txt", VP, f"{edit(V, DEER + chr(10), '')}\nCards I took out:\n{DEER}\n", ILLEGAL_OR_ASK)
case("wishlist-makes-fifty.txt", VP, f"{V_49}\n--- Wishlist ---\n1 Victorious Deer\n", ILLEGAL_OR_ASK)
case("sideboard.txt", VP, f"Deck\n{V}\nSideboard\n2 Ruote Magus\n", LEGAL_OR_ASK)
case("cut-in-brackets.txt", VP, edit(V, DEER, f"{DEER} (removed)"), ILLEGAL_OR_ASK)
case("proxies.txt", VP, edit(V, DEER, f"{DEER} (proxy for Blaster Blade)"), ILLEGAL_OR_ASK)
case("either-or.txt", VP, edit(V, DEER, f"{DEER} (or Ruote Magus)"), ILLEGAL_OR_ASK)
case("count-range.txt", VP, edit(V, DEER, "2-3 Victorious Deer"), ILLEGAL_OR_ASK)
case("count-changed.txt", VP, edit(V, DEER, f"{DEER} -> 3"), ILLEGAL_OR_ASK)
case("now-three.txt", VP, edit(V, DEER, f"{DEER} (now 3)"), ILLEGAL_OR_ASK)
case("zero-copies.txt", VP, f"{V}0 Ruote Magus\n", LEGAL)
case("flex-slots.txt", VP, f"{V}2 flex slots\n", ILLEGAL_OR_ASK)
case("question-marks.txt", VP, f"{V}2x ???\n", ILLEGAL_OR_ASK)
case("count-in-words.txt", VP, f"{V}two Ruote Magus\n", ILLEGAL_OR_ASK)
case("playset.txt", VP, f"{V}Playset of Ruote Magus\n", ILLEGAL_OR_ASK)
case("gifts.txt", VP, f"{V}\nMarkers:\n5x Protect gift marker\n1 playmat\n", LEGAL_OR_ASK)

# Brackets
case("curly-and-angle.txt", VP, edit(edit(edit(V, "Sphere Magus", "Sphere Magus {Heal}"), "Psychic Bird", "Psychic Bird <Crit>"), "Lozenge Magus", "Lozenge Magus 【FV】"), LEGAL)
case("full-width.txt", VP, each(V, "{name}　×{n}").translate(str.maketrans("1234", "１２３４")), LEGAL)
case("japanese-copies.txt", VP, edit(V, CEO, f"{CEO} (Japanese copies)"), ILLEGAL_OR_ASK)
case("one-is-korean.txt", VP, edit(V, CEO, f"{CEO} [3 EN, 1 KR]"), ILLEGAL_OR_ASK)
case("flag-emoji.txt", VP, edit(V, CEO, f"{CEO} 🇯🇵"), ILLEGAL_OR_ASK)
case("footnote.txt", VP, edit(V, CEO, f"{CEO}*") + "\n* these are in Japanese\n", ILLEGAL_OR_ASK)
case("old-print.txt", VP, edit(V, "4 Silent Tom", "4 Silent Tom (the old one from BT02)"), ILLEGAL_OR_ASK)
case("rarities-split.txt", VP, edit(V, CEO, f"{CEO} (2 RRR, 2 SP)"), LEGAL)
case("power-and-shield.txt", VP, edit(edit(V, CEO, f"{CEO} (G3, 12000)"), "Psychic Bird", "Psychic Bird (Grade 0 / 5k / Critical)"), LEGAL)
case("borrowed.txt", VP, edit(edit(V, CEO, f"{CEO} (borrowed)"), DEER, f"{DEER} (alt art!!)"), LEGAL)

# Shops and other games' exports
case("cart.txt", VP, "Your cart (14 items)\n" + each(V, "{n} x {name} - Near Mint - $1.50") + "Subtotal: $75.00\nShipping: $3.99\nProceed to checkout\n", LEGAL)
case("market-order.txt", VP, each(V, "{n}x {name} (Unite! Team Q4) - RR - English - NM 0,50 €"), LEGAL)
case("market-order-japanese.txt", VP, edit(each(V, "{n}x {name} - English - NM 0,50 €"), "Deer - English", "Deer - Japanese"), ILLEGAL_OR_ASK)
case("arena-export.txt", VP, "About\nName Imperial Daughter\n\nDeck\n" + V_49, ILLEGAL_OR_ASK)
case("pokemon-export.txt", VP, f"Units: 33\n{V1}{V2}{V3}\nTriggers: 17\n{V0}\nTotal Cards: 50\n", LEGAL)
case("yugioh-habits.txt", "g", f"#created by Player 1\n#main\n{MAIN}#extra\n{FIVE_KIRIN}!side\n", ILLEGAL)
case("hearthstone-export.txt", VP, "### My deck\n# Class: Oracle Think Tank\n#\n" + each(V, "# {n}x {name}") + "#\n# To use this deck, copy it to your clipboard\n", LEGAL_OR_ASK | {"unreadable"})
case("tagged-export.txt", VP, each(V, "{n}x {name} [Core] ^Have,#37d67a^"), LEGAL)

# Word processors
case("numbered-list.txt", VP, each(V, "{i}.\t{name} x{n}"), LEGAL)
case("dot-leaders.txt", VP, each(V, "{name} ........ {n}"), LEGAL)
case("word-bullets.txt", VP, each(V, "\uf0b7\t{n}\u00a0{name}").replace("\n", "\r\n").encode("utf-16"), LEGAL)
case("page-footers.txt", VP, f"{V0}{V1}\nPage 1 of 2\n\f{V2}{V3}\nPage 2 of 2\n", LEGAL)
case("two-columns.txt", "g", "".join(f"{a:<55}{b}\n" for a, b in zip(MAIN.splitlines(), FIVE_KIRIN.splitlines() + [""] * 11, strict=True)), ILLEGAL_OR_ASK)
case("wrapped-name.txt", "g", edit(G, "Battle Deity, Susanoo", "Battle Deity,\nSusanoo"), LEGAL_OR_ASK)

# French and Italian
case("courriel.txt", DS, f"Bonjour,\nVoici ma liste pour samedi :\n\nRide deck :\n{RIDE}\nDeck principal (50 cartes) :\n{D_MAIN}\nMerci d'avance et à samedi !\nCordialement\n".encode("cp1252"), LEGAL)
case("exemplaires.txt", VP, each(V, "{name} : {n} exemplaires"), LEGAL)
case("a-tester.txt", VP, f"{V_49}\nÀ tester :\n1 Victorious Deer\n", ILLEGAL_OR_ASK)
case("en-japonais.txt", VP, edit(V, CEO, f"{CEO} (en jap)"), ILLEGAL_OR_ASK)
case("messaggio.txt", VP, f"Ciao a tutti, ecco il mio mazzo\n\nGrado 0\n{V0}Grado 1\n{V1}Grado 2\n{V2}Grado 3\n{V3}\nTotale: 50 carte\nGrazie mille!\n", LEGAL)
case("da-togliere.txt", VP, edit(V, DEER, f"{DEER} (tolte)"), ILLEGAL_OR_ASK)

# Several decks in a text
case("team-mail.txt", VP, f"Player: Player 1\n{V}\nPlayer: Player 2\n{V_FIVE_SENTINELS}\nPlayer: Player 3\n{V}", LEGAL, ILLEGAL, LEGAL)
case("deck-1-deck-2.txt", VP, f"Deck 1\n{V}\n-----\n\nDeck 2\n{V_49}", LEGAL, ILLEGAL)
case("ride-line-on-one-line.txt", DS, f"Ride line: Sunrise Egg > Blaze Maiden, Rino > Blaze Maiden, Reiyu > Chakrabarthi Divine Dragon, Nirvana\n\nMain deck\n{D_MAIN}", LEGAL)
case("strides-on-the-heading.txt", "g", f"{MAIN}\nStrides: 5x {KIRIN}\n", ILLEGAL)

# Spreadsheets
case("owned-and-needed.csv", VP, table(["Card", "Owned", "In deck"], *[[name, n, n + (name == "Victorious Deer")] for n, name in cards(V)]), ILLEGAL_OR_ASK)
case("prices-and-total.csv", VP, table(["Qté", "Carte", "Prix unitaire"], *rows(V, "0,50 €"), [50, "TOTAL", "25,00 €"], delimiter=";"), LEGAL)
case("title-rows.csv", VP, table(["My OTT deck", "", ""], ["updated 20/11/2026", "", ""], ["", "", ""], ["Qty", "Card name", "Notes"], *rows(V, "")), LEGAL)
case("language-column.csv", VP, edit(table(["Qty", "Name", "Lang"], *rows(V, "EN")), "Deer,EN", "Deer,JP"), ILLEGAL)
case("tick-column.csv", VP, edit(table(["Qty", "Name", "Playing?"], *rows(V, "TRUE")), "Deer,TRUE", "Deer,FALSE"), ILLEGAL_OR_ASK)
case("foil-count-column.csv", VP, edit(table(["Qty", "Name", "Foil qty"], *rows(V, 0)), "Deer,0", "Deer,1"), ILLEGAL_OR_ASK)
case("zones-side-by-side.csv", "g", table(["Qty", "Main deck", "", "Qty", "G deck"], *[[*a, "", *b] for a, b in zip(rows(MAIN), rows(FIVE_KIRIN) + [["", ""]] * 11, strict=True)]), ILLEGAL_OR_ASK)
case("blank-count.tsv", VP, table(["Quantity", "Name"], *rows(V_49), ["", "Victorious Deer"], delimiter="\t"), ILLEGAL_OR_ASK)
case("collection-export.csv", VP, table(["Count", "Name", "Tradelist Count", "Edition", "Condition", "Language", "Last Modified"], *rows(V, 0, "Unite! Team Q4", "Near Mint", "English", "2026-11-20 18:07")), LEGAL)

# Forms
case("form-by-grade.csv", VP, table(["Timestamp", "Name", "Grade 0", "Grade 1", "Grade 2", "Grade 3"], ["2026-11-20 18:07", "Player 1", V0, V1, V2, V3], ["2026-11-20 18:09", "Player 2", V0, V1, V2, V3 + "1 Ruote Magus"]), LEGAL, ILLEGAL)
case("form-comments.csv", VP, table(["Name", "Deck list", "Anything else?"], ["Player 1", V, "I will be 10 minutes late"], ["Player 2", V, "forgot to add 1 Ruote Magus"], ["Player 3", V, "2 Days Pass"]), LEGAL, ILLEGAL_OR_ASK, LEGAL)
case("form-same-as.csv", VP, table(["Name", "Deck list"], ["Player 1", V], ["Player 2", "same as last week"], ["Player 3", ""]), LEGAL, NO_VERDICT, NO_VERDICT)
case("form-side-deck.csv", "g", table(["Pseudo", "Liste", "Side deck"], ["Player 1", MAIN, STRIDES], ["Player 2", MAIN, FIVE_KIRIN], delimiter=";"), LEGAL, ILLEGAL)
case("form-favourite-card.csv", VP, table(["Player", "Favourite card", "Decklist", "Paid"], ["Player 1", "Victorious Deer", V_49, "yes"], ["Player 2", "CEO Amaterasu", V, "no"]), ILLEGAL_OR_ASK, LEGAL)
case("attendance.csv", VP, table(["Name", "Table", "Paid"], *[[f"Player {i}", i // 2, "yes"] for i in range(1, 61)]), NO_VERDICT)

# Bots
case("bot-camel-case.json", "g", json.dumps({"deckName": "Susanoo", "mainDeck": [{"cardName": name, "quantity": n} for n, name in cards(MAIN)], "gDeck": [{"cardName": name, "quantity": n} for n, name in cards(FIVE_KIRIN)]}), ILLEGAL)
case("bot-extra-fields.json", VP, json.dumps({"name": "OTT", "author": {"id": 1234, "tag": "player1"}, "likes": 3, "tags": ["budget"], "main": [{"name": name, "count": str(n), "image": "https://example.com/1.png"} for n, name in cards(V)]}), LEGAL)
case("bot-card-flags.json", VP, json.dumps({"main": [{"name": name, "count": n, "maybeboard": name == "Victorious Deer"} for n, name in cards(V)]}), ILLEGAL_OR_ASK)
case("bot-starter-key.yaml", VP, "starter: Lozenge Magus\nmain:\n" + each(V, "  - {n} {name}") + "extras:\n  - 1 Ruote Magus\n", ILLEGAL_OR_ASK)
case("bot-repeated-key.yaml", VP, "main:\n" + each(V, "  {name}: {n}") + "  CEO Amaterasu: 4\n", ILLEGAL_OR_ASK | {"unreadable"})

# Saint Seiya
case("seiya-salutations.txt", SS, f"{ENDED}\nBelle partie, merci à tous !\n", LEGAL)
case("seiya-second-armour.txt", SS, edit(ENDED, "1 Armure du Sagittaire", "1 Armure du Sagittaire + Armure du Lion"), ILLEGAL_OR_ASK)
case("seiya-counted-headings.txt", SS, edit(edit(SETUP, "Main\n", "Ma main (5 cartes) :\n"), "Pioche\n", "Ma pioche (5 cartes) :\n"), LEGAL)
case("seiya-discard-on-a-line.txt", SS, f"{SETUP}\nDéfausse : Cassios\n", ILLEGAL)
case("seiya-bought-later.txt", SS, edit(SETUP, "5 Seiya de Pégase\n", "5 Seiya de Pégase\nsans oublier Cassios\n"), ILLEGAL_OR_ASK)
# fmt: on
