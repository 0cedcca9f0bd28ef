"""Tell a name from a sentence by its shape alone."""

from deckcheck.model.names import fold

COUNT_WORDS = {
    word: count
    for count, spellings in enumerate(
        ("one another", "two deux due", "three trois tre", "four playset quatre quattro"), 1
    )
    for word in spellings.split()
}

_MOST_WORDS = 10
_JOINING_WORDS = "of|the|a|an|and|in|on|to|for|from|with|at|by|de|du|des|la|le|les|et|di|del|e|il"
_SENTENCE_WORDS = (
    "i|im|ive|ill|you|your|we|me|my|it|its|is|are|was|were|be|have|has|had|this|that|these|"
    "so|but|if|not|dont|please|thanks|thank|thx|cheers|hi|hello|hey|see|here|heres|vs|"
    "regards|sincerely|bye|cordialement|amicalement|saluti|"
    "je|jai|tu|vous|nous|mon|ma|mes|est|sont|pas|ce|cest|merci|bonjour|salut|voici|"
    "io|mio|sono|non|grazie|ciao|ecco"
)


def is_like_a_name(text: str, any_case: bool = False) -> bool:
    """Names are short, and unless `any_case` have a capital on all words but the joining ones."""
    words = text.split()
    if not words or len(words) > _MOST_WORDS or ":" in text or text[-1] == "?" or "@" in text:
        return False
    keys = list(map(fold, words))
    small = [key for word, key in zip(words, keys, strict=True) if word[0].islower()]
    if not {keys[0], *small}.isdisjoint(_SENTENCE_WORDS.split("|")):
        return False
    small = [key for key in small if key not in _JOINING_WORDS.split("|")]
    if small and text[-1] in ".!":
        return False
    return any_case or len(small) * 3 < len(words)
