import click

from deckcheck.cli.completion import complete_rule
from deckcheck.cli.terminal import say
from deckcheck.games.registry import rules_by_game
from deckcheck.model.errors import DeckcheckError, did_you_mean


@click.command("rules")
@click.argument("id", required=False, shell_complete=complete_rule)
def command(id: str | None) -> None:
    """List the rules, or explain one.

    \b
    Example:
      deckcheck rules heal-limit
    """
    rules = rules_by_game()
    ids = {rule.id for group in rules.values() for rule in group}
    if id is None:
        width = max(map(len, ids))
        for title, group in rules.items():
            say("\n".join([title, *(f"  {rule.id:{width}}  {rule.summary}" for rule in group)]))
    elif id in ids:
        pages = [f"{id} ({t})\n\n{r.manual}" for t, g in rules.items() for r in g if r.id == id]
        say("\n\n".join(pages))
    else:
        raise DeckcheckError(f"unknown rule {id[:40]!r}; {did_you_mean(id, ids)}")
