"""What the title of a column asks for, in English, French and Italian and a few more."""

import re
from functools import lru_cache

from deckcheck.model.names import fold

# The roles of a column that may name the player, the best first.
NAME_ROLES = ("own name", "full name", "given name", "family name", "name", "nickname", "account")

_ALONE = "1"  # stands among the words of a title that has only one
_DECK = "deck decks decklist decklists deckliste mazzo mazo paquet デッキ"
_LIST = "list lists liste listes lista recipe"
_NAME = "name names nom noms nome nominativo nombre naam nama 名前 お名前 氏名"
_GIVEN = "firstname forename prénom prénoms vorname"
_FAMILY = "lastname surname cognome nachname apellido apellidos"
_TEAM = "team teamname équipe squadra equipo mannschaft チーム チーム名"
_ACCOUNT = "discord username user utilisateur utente facebook twitter instagram screen"
_PLAYER = (
    "player players playername fighter cardfighter participant competitor entrant attendee member "
    "joueur joueurs joueuse combattant membre giocatore giocatori giocatrice partecipante "
    "spieler spielername teilnehmer jugador jogador プレイヤー プレイヤー名"
)
# A role, then groups of words. A title has the first role for which it has a word of each group.
_TITLES = (
    ("code", "decklog"),
    ("code", f"{_DECK} {_LIST}", "log code codes codice id"),
    ("language", "language langue lingua", f"{_DECK} card cards carte cartes"),
    ("label", _DECK, f"{_NAME} title titre titolo"),
    ("label", "deckname archetype clan nation nazione sleeves playmat avatar prize"),
    ("label", "favourite favorite préférée préféré preferita"),
    ("remark", "comment comments commentaire commentaires commenti note notes feedback else"),
    ("remark", "remarks remarque remarques corrections changes"),
    ("sequel", "continued continuation cont suite continua seguito", f"{_ALONE} {_DECK} {_LIST}"),
    ("list", "decklist decklists deckliste paste collez colle coller incolla incollare"),
    ("list", _DECK, _LIST),
    ("format", "format formats formato"),
    ("deck", f"{_DECK} {_LIST}"),
    ("not the player's", "parent guardian responsable représentant tuteur genitore tutore judge"),
    ("not the player's", "emergency urgence emergenza captain capitaine capitano leader"),
    ("not the player's", "shop store boutique magasin negozio club school"),
    ("not the player's", "event tournament événement tournoi evento torneo table seat"),
    ("not the player's", "response respondent entry ticket payment paid transaction"),
    ("not the player's", "submission order", "id number"),
    ("not the player's", _TEAM, "id mail email contact size role position looking mates"),
    ("name", _NAME, "mail email courriel"),
    ("personal", "mail email courriel address adresse indirizzo contact phone téléphone telefono"),
    ("personal", "age età birth naissance nascita city ville città country pays paese arrival"),
    ("personal", "allergies allergie dietary password points punti level file"),
    ("nickname", _TEAM, _PLAYER),
    ("team", _TEAM),
    ("time", "timestamp time date submitted sent created modified updated received horodateur"),
    ("time", "heure cronologiche ora data zeitstempel temporal タイムスタンプ"),
    ("id", "membership licence license tessera"),
    ("cards", "card cards carte cartes carta unit units vanguard ride zone"),
    ("account", _ACCOUNT, _NAME),
    ("full name", "full fullname complet completo legal chiami appelles appelez"),
    ("full name", f"first given {_GIVEN}", f"last family famille {_FAMILY}"),
    ("full name", _NAME, "prénom cognome surname"),
    ("given name", _GIVEN),
    ("given name", "first given", f"{_ALONE} {_NAME}"),
    ("family name", _FAMILY),
    ("family name", "last family famille", f"{_ALONE} {_NAME}"),
    ("own name", _PLAYER, f"{_ALONE} {_NAME}"),
    ("account", _NAME, "of de du del della"),
    ("own name", _NAME, "your votre ton tuo"),
    ("name", _NAME),
    ("id", "id identifiant"),
    ("id", "number no numéro numero code codice", f"{_PLAYER} bushiroad navi"),
    ("nickname", f"nickname nick pseudo pseudonyme alias handle ign gamertag soprannome {_PLAYER}"),
    ("account", f"{_ACCOUNT} who qui chi"),
)
_FOLDED = [(role, [set(map(fold, g.split())) for g in groups]) for role, *groups in _TITLES]
_WORD = re.compile(r"[A-ZÀ-Þ]?[a-zß-ÿ]+|[^\W\d_a-z]+(?![a-z])")
_HINT = re.compile(r"[(\[?:]|\. | (?:[-–—]|as|on|for|comme|pour|come|per) ")
_LONGEST_TITLE = 300


@lru_cache(maxsize=1024)
def role_of_title(title: str) -> str | None:
    """A hint after the question is not read: "Full name (as on your ID card)" asks for no id."""
    parts = filter(None, map(words_of, _HINT.split(title[:_LONGEST_TITLE])))
    role, hint = _role(next(parts, ())), _role(next(parts, ()))
    # But "Name (First)" and "Deck list (continued)" ask for a part of what their start names.
    is_a_part = hint == "sequel" or (role in NAME_ROLES and hint in ("given name", "family name"))
    return hint if is_a_part else role


def words_of(title: str) -> tuple[str, ...]:
    """Folded words, with no number or lone letter: "Player 1" and "player_B" have the same."""
    return tuple(fold(word) for word in _WORD.findall(title[:_LONGEST_TITLE]) if len(word) > 1)


def mentions_the_deck(title: str) -> bool:
    return any(_role((word,)) in ("list", "deck") for word in words_of(title))


def _role(words: tuple[str, ...]) -> str | None:
    own = {*words, _ALONE} if len(words) == 1 else set(words)
    return next((role for role, groups in _FOLDED if all(own & group for group in groups)), None)
