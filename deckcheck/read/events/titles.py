"""What the titles of a sign-up form say, in English, French and Italian and a few more."""

import re

from deckcheck.model.names import fold
from deckcheck.read.vocabulary import folded

_WORD = re.compile(r"[A-Z]?[a-zß-ÿ]+|[^\W\d_a-z]+(?![a-z])")
# "Your name, for the event" and "Name and player ID", but not "Votre nom d'équipe".
_ALSO_THE_NAME = re.compile(
    r"(?i)\b(?:your (?:full )?name|(?:votre|ton) nom|tuo nome)\b(?! (?:d[eu'’]|del))"
    r"|^(?:player |full )?(?:name|nom|nome) (?:and|et|e|[&/+]) "
)
_LONGEST_TITLE = 300
SURELY_THE_PLAYER = 5

PLAYER = folded(
    [
        "player|players|fighter|cardfighter|participant|participante|competitor|entrant|attendee|"
        "joueur|joueurs|joueuse|combattant|giocatore|giocatori|giocatrice|partecipante|"
        "spieler|spielername|teilnehmer|jugador|jogador|playername|プレイヤー|プレイヤー名"
    ]
)
NAME = folded(
    [
        "name|names|nom|noms|nome|nominativo|nombre|naam|nama|chiami|appelles|appelez|名前|お名前|氏名"
    ]
)
FULL = folded(["full|fullname|complet|completo|legal"])
GIVEN = folded(["first|given|firstname|forename|prénom|prénoms|vorname"])
FAMILY = folded(["last|family|lastname|surname|famille|cognome|nachname|apellido|apellidos"])
NICKNAME = folded(["nickname|nick|pseudo|pseudonyme|alias|handle|ign|gamertag|soprannome"])
ACCOUNT = folded(["discord|username|user|utilisateur|utente|facebook|twitter|instagram|screen"])
# Words that make a title ask for something else: "Deck name", "Player ID", "Nom de l'équipe".
NOT_A_PLAYER = folded(
    [
        "deck|decklist|deckname|mazzo|card|cards|carte|cartes|carta|unit|set|clan|nation|nazione|"
        "vanguard|archetype|team|équipe|squadra|club|shop|store|boutique|magasin|negozio|event|"
        "tournament|tournoi|torneo|evento|judge|parent|guardian|genitore|tuteur|emergency|urgence|"
        "emergenza|contact|mail|email|courriel|address|adresse|indirizzo|phone|téléphone|telefono|"
        "id|number|numéro|numero|code|codice|age|età|birth|naissance|nascita|city|ville|città|"
        "country|pays|paese|date|data|time|heure|ora|file|format|formato|comment|comments|note|"
        "notes|commentaire|commentaires|commenti|remarks|remarque|remarques|points|feedback|punti|"
        "allergies|allergie|dietary|password|sleeves"
    ]
)
DECK = folded(["deck|decks|mazzo|mazo|paquet|デッキ"])
LIST = folded(["list|lists|liste|listes|lista|recipe"])
DECK_LIST = folded(["decklist|decklists|deckliste|paste|collez|colle|coller|incolla|incollare"])
FORMAT = folded(["format|formats|formato"])


def words_of(text: str) -> list[str]:
    """Folded words. "PlayerName" and "player_name" have two, and "Name2" has one."""
    return [fold(word) for word in _WORD.findall(text[:_LONGEST_TITLE])]


def subject_of(title: str) -> set[str]:
    """The words of a title, without a hint such as "(as on your ID card)" after them."""
    return set(words_of(re.split(r"[(\[?:]|[,.] | [-–—] | as | comme | come ", title)[0] or title))


def asks_for_a_list(title: str) -> bool:
    words = set(words_of(title))
    return bool(words & DECK_LIST or (words & DECK and words & LIST))


def may_ask_for_a_list(title: str) -> bool:
    return not set(words_of(title)).isdisjoint(DECK | LIST | DECK_LIST)


def player_rank(title: str) -> int:
    """How surely a title asks who the player is: from 0, not at all, to SURELY_THE_PLAYER."""
    words = subject_of(title)
    if words & NOT_A_PLAYER:
        return 2 if _ALSO_THE_NAME.search(title[:_LONGEST_TITLE]) else 0
    if words & ACCOUNT:
        return 1
    if words & NICKNAME and not words & (NAME | PLAYER):
        return 2
    if words & PLAYER:
        return SURELY_THE_PLAYER if words & NAME or len(words) == 1 else 2
    if words & NAME or words & (GIVEN | FAMILY | FULL):
        # Microsoft Forms fills in a bare "Name" from the account that sent the form.
        return 3 if len(words) == 1 and words <= NAME and not title[-1].isdecimal() else 4
    return 0


def name_part(title: str) -> str | None:
    """Whether a title asks for only the "given" name, only the "family" name, or just a "name"."""
    words = subject_of(title)
    has_given, has_family = bool(words & GIVEN), bool(words & FAMILY)
    # "Nom et prénom" and "Nome e cognome" ask for both.
    if words & FULL or (has_given and (has_family or "nom" in words)):
        return None
    if has_given:
        return "given"
    if has_family:
        return None if "nome" in words or {"name", "surname"} <= words else "family"
    return "name" if words & NAME else None
