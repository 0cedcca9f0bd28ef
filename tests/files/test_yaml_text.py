import pytest

from deckcheck.files.yaml_text import load_yaml
from deckcheck.model.errors import UnreadableError

EXPLODING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))


def test_values_are_plain_and_dates_stay_text():
    text = "day: 2018-06-01\nbase: &base {size: 50}\nown: {<<: *base, g: true}"
    assert load_yaml(text) == {
        "day": "2018-06-01",
        "base": {"size": 50},
        "own": {"size": 50, "g": True},
    }


def test_an_empty_text_is_none():
    assert load_yaml("# nothing\n") is None


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("a: 1\nb: [", "not valid YAML", 3),
        ("a:\n  b: 1\n  b: 2", "the key 'b' is already on line 2", 3),
        ("[" * 100_000, "limit of 32 levels", 1),
        (EXPLODING, "aliases repeat more than the limit", 2),
        ("a: &a [*a]", "limit of 32 levels", 1),
        ("a: !!python/name:os.getcwd", "not valid YAML", 1),
        ("a: !!binary aGk=", "not valid YAML", 1),
        ("a: !!bool maybe", "not valid YAML", None),
        ("a: 1\n---\nb: 2", "a second YAML document", 3),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text, cause, line):
    with pytest.raises(UnreadableError, match=cause) as caught:
        load_yaml(text)
    assert caught.value.line == line
