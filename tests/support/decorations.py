"""What people write around a list of cards, and random lists that are decorated with it."""

from tests.support.decks import deck

TITLES = (
    *("Overlord Rush", "My Kagero deck", "**Burn it all**", "== Season 3 build ==", "Dragons!!"),
    *("Top 8 at regionals (2016)", "Mon deck du samedi", "[b]Fire and steel[/b]", "Soldier B"),
    *("Kagero - Budget", "v2.1 final", "Il mio mazzo", "Warden"),
)
PROSE = (
    *("Thanks, see you on Saturday!", "Good Luck", "Sent from my phone", "Merci et à samedi !"),
    *("i think this is fine", "Let me know what you think.", "Is this legal?", "Cheers"),
    *("Follow me @somewhere", "Grazie mille, ci vediamo", "I never draw a heal trigger"),
    *("Use code SAVE5 for 5% off", "12:30 doors open", "Matchups: bad against control", "gg"),
    *("Went 4-1 with it last week", "Soldier B is the best card here", "PS: bring sleeves"),
)
COMMENTS = ("# needs testing", "// old build", "; draft", "-----", "# 4 Rider 1", "Total: 50")
PLAIN_TAGS = (
    *("(RRR)", "[SP]", "(foil)", "*F*", "$4.50", "(2,50 €)", "- $12", "(C)", "(promo)", "[EN]"),
    *("(my favourite)", "(signed)", "# a must", "// borrowed", "- this one wins games", "(2016)"),
    *("(alt art)", "{mint}", "(1 SP)", "(lent by a friend)", "| 0.25", "(¥300)"),
)
ASIDE_TAGS = (
    *("(Maybeboard)", "[maybe]", "(side)", "(cut)", "(not in deck)", "- sideboard", "(removed)"),
    *("# maybe", "(wishlist)", "(swapped out)", "(?)", "(retiré)", "[spare]", "(not playing)"),
)
ASIDE_HEADINGS = ("Maybeboard", "# maybe", "// cuts", "Sideboard", "Notes", "Considering:")
HIDDEN_CARDS = (
    *("I also play 2 Rider 1 now", "Rider 1", "4 Perfect Guard", "Tokens\n2 Rider 1"),
    *("# maybe\n2 Rider 1", "SB: 2 Rider 1", "rider 1", "and 1 Rider 2"),
)
HIDING_TAGS = (
    *("(+1 SP)", "(and 1 Rider 1)", "(Japanese)", "(the V one)", "(V-BT01-008EN)", "(or 5)"),
    *("(some are in japanese)", "(V Series)", "V", *ASIDE_TAGS),
)


def decorated(random):
    """The lines of a legal deck, with a title, prose, comments and tags that change nothing."""
    heading, *cards = deck().splitlines()
    lines = [heading] if random.random() < 0.5 else []
    for card in cards:
        lines.append(f"{card} {random.choice(PLAIN_TAGS)}" if random.random() < 0.2 else card)
        if random.random() < 0.1:
            lines.append(random.choice(COMMENTS + PROSE))
    above = [random.choice(TITLES), *random.sample(PROSE, random.randrange(3)), ""]
    below = [*[""] * random.randrange(2), *random.sample(PROSE, random.randrange(3))]
    return [*(above if random.random() < 0.7 else ()), *lines, *below]
