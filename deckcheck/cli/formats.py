import click

from deckcheck.check.library import Library
from deckcheck.cli.terminal import notice, say


@click.command("formats")
def command() -> None:
    """List the formats.

    \b
    Example:
      deckcheck formats
    """
    formats = Library(offline=True, warn=notice).formats.bundled()
    width = max(map(len, formats))
    for name, document in formats.items():
        since = f" From {document['since']}." if "since" in document else ""
        say(f"{name:{width}}  {document['title']}: {document['summary']}{since}")
