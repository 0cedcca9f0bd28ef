import click

from deckcheck.cli.terminal import write
from deckcheck.schemas import schema_names, schema_text


@click.command("schema")
@click.argument("name", type=click.Choice(schema_names()))
def command(name: str) -> None:
    """Print the JSON Schema of the JSON output, or of a file that deckcheck reads.

    \b
    Example:
      deckcheck schema config > deckcheck.schema.json
    """
    write([schema_text(name)])
