"""What the titles of a sign-up form say, in English, French and Italian and a few more."""

import re

from deckcheck.model.names import fold
from deckcheck.read.vocabulary import folded

_WORD = re.compile(r"[A-ZÀ-Þ]?[a-zß-ÿ]+|[^\W\d_a-z]+(?![a-z])")
# "Your name, for the event" and "Name and player ID", but not "Votre nom d'équipe".
_ALSO_THE_NAME = re.compile(
    r"(?i)\b(?:your (?:full )?name|(?:votre|ton) nom|tuo nome)\b(?! (?:d[eu'’]|del))"
    r"|^(?:player |full )?(?:name|nom|nome) (?:and|et|e|[&/+]) "
)
_HINT = re.compile(r"[(\[?:]|[,.] | [-–—] | as | comme | come ")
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
        "allergies|allergie|dietary|password|sleeves|responsable|représentant|tutore"
    ]
)
DECK = folded(["deck|decks|mazzo|mazo|paquet|デッキ"])
LIST = folded(["list|lists|liste|listes|lista|recipe"])
DECK_LIST = folded(["decklist|decklists|deckliste|paste|collez|colle|coller|incolla|incollare"])
TOTALS = folded(["total|totals|totale|grand total"])
FORMAT = folded(["format|formats|formato"])
TEAM = folded(["team|teamname|équipe|squadra|equipo|mannschaft|チーム|チーム名"])
WHEN_SENT = folded(
    [
        "timestamp|time|date|submitted|sent|created|modified|updated|received|horodateur|heure|"
        "cronologiche|ora|data|zeitstempel|temporal|タイムスタンプ"
    ]
)
NOT_WHEN_SENT = folded(["birth|naissance|nascita|event|tournament|tournoi|torneo|arrival|paid"])
# An answer to such a question can be a card's name, and still say nothing of the list.
NAMED_AFTER_A_CARD = (
    NAME
    | NICKNAME
    | ACCOUNT
    | TEAM
    | folded(
        [
            "title|titre|titolo|archetype|clan|nation|favourite|favorite|préférée|préféré|preferita|"
            "avatar|sleeves|playmat|prize|club|shop|store|city|country"
        ]
    )
)
_CONTINUED = folded(["continued|continuation|cont|suite|continua|seguito"])
_CARDS = folded(["card|cards|carte|cartes"])
_ID = folded(["id|identifiant|licence|license|membership|tessera"])
_NUMBER = folded(["number|no|numéro|numero|code|codice"])
_CODE = folded(["code|codes|codice|id"])
_NOT_THE_PLAYERS = (
    TEAM
    | DECK
    | folded(
        [
            "captain|capitaine|capitano|parent|guardian|genitore|tuteur|emergency|shop|store|event|"
            "response|submission|respondent|entry|order|ticket|payment|transaction|card|decklog|"
            "phone|table|seat"
        ]
    )
)
_ABOUT_A_TEAM = folded(
    [
        "captain|capitaine|capitano|leader|member|members|membre|membres|mate|mates|size|role|"
        "position|seat|mail|email|phone|contact|are|do|have|need|looking"
    ]
)
_EXCUSE = re.compile(
    r"(?i)\b(?:to follow|to come|later|soon|tomorrow|sorry|tb[acd]|i will|i'll|will send|not yet|"
    r"à venir|plus tard|demain|domani|più tardi)\b"
)


def words_of(text: str) -> list[str]:
    """Folded words. "PlayerName" and "player_name" have two, and "Name2" has one."""
    return [fold(word) for word in _WORD.findall(text[:_LONGEST_TITLE])]


def subject_of(title: str) -> set[str]:
    """The words of a title, without a hint such as "(as on your ID card)" after them."""
    return set(words_of(_HINT.split(title)[0] or title))


def asks_for_a_list(title: str) -> bool:
    words = set(words_of(title))
    return bool(words & DECK_LIST or (words & DECK and words & LIST))


def may_ask_for_a_list(title: str) -> bool:
    return not set(words_of(title)).isdisjoint(DECK | LIST | DECK_LIST)


def continues_a_list(title: str) -> bool:
    """As "Deck list (continued)" does, and "Deck list (continued below)" does not."""
    words = set(words_of(title))
    return bool(words & _CONTINUED) and words <= _CONTINUED | DECK | LIST | DECK_LIST | {"main"}


def asks_for_a_code(title: str) -> bool:
    """As "Deck Log code" does, and "Postal code" does not."""
    words = set(words_of(title))
    return "decklog" in fold(title[:_LONGEST_TITLE]) or bool(
        words & _CODE and words & (DECK | LIST)
    )


def asks_for_the_players_id(title: str) -> bool:
    words = subject_of(title)
    is_a_number = words & _NUMBER and words & (PLAYER | {"member", "bushiroad", "navi"})
    return bool(words & _ID or is_a_number) and not words & NAME


def asks_for_the_cards_language(title: str) -> bool:
    """A plain "Language" may be the one that the player speaks."""
    words = subject_of(title)
    return bool(words & {"language", "langue", "lingua"} and words & (DECK | _CARDS))


def is_about_another(title: str) -> bool:
    """Whether an address or id under this title is not the player's own."""
    return not subject_of(title).isdisjoint(_NOT_THE_PLAYERS)


def team_rank(title: str) -> int:
    """How surely a title asks for the team's name, from 0 to 2."""
    words = subject_of(title)
    if not words & TEAM:
        return 0
    if words & (_ABOUT_A_TEAM | PLAYER) and not words & {"which", "what"}:
        return 0
    return 2 if words <= TEAM or words & NAME else 1


def is_a_known_title(cell: str) -> bool:
    topics = NOT_A_PLAYER | LIST | DECK_LIST | WHEN_SENT | {"who", "qui", "chi"}
    return bool(player_rank(cell) or subject_of(cell) & topics) and not is_an_excuse(cell)


def is_an_excuse(cell: str) -> bool:
    """Whether it is what a player writes in place of a list, not what a form asks."""
    return len(cell) < 40 and bool(_EXCUSE.search(cell))


def unnumbered(title: str) -> tuple[str, ...]:
    """What "Player 1" and "Player 2", or "Deck A" and "Deck B", have in common."""
    return tuple(word for word in words_of(title) if len(word) > 1)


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
    # The part may follow the question, as in "Full name - First Name" and "Name (Last)".
    hint = set(words_of("".join(_HINT.split(title[:_LONGEST_TITLE], maxsplit=1)[1:])))
    is_a_part = hint & (GIVEN | FAMILY) and hint <= GIVEN | FAMILY | NAME | {"de"}
    words = hint if is_a_part else subject_of(title)
    has_given, has_family = bool(words & GIVEN), bool(words & FAMILY)
    # "Nom et prénom" and "Nome e cognome" ask for both.
    if words & FULL or (has_given and (has_family or "nom" in words)):
        return None
    if has_given:
        return "given"
    if has_family:
        return None if "nome" in words or {"name", "surname"} <= words else "family"
    return "name" if words & NAME else None
