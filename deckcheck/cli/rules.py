import click

from deckcheck.cli.options import complete_rule
from deckcheck.cli.terminal import say
from deckcheck.games.registry import check_rule_ids, rule_ids, rules_by_game


@click.command("rules")
@click.argument("id", required=False, shell_complete=complete_rule)
def command(id: str | None) -> None:
    """List the rules, or explain one.

    \b
    Example:
      deckcheck rules heal-limit
    """
    rules = rules_by_game()
    if id is None:
        width = max(map(len, rule_ids()))
        for title, group in rules.items():
            say("\n".join([title, *(f"  {rule.id:{width}}  {rule.summary}" for rule in group)]))
    else:
        check_rule_ids([id])
        pages = [f"{id} ({t})\n\n{r.manual}" for t, g in rules.items() for r in g if r.id == id]
        say("\n\n".join(pages))
