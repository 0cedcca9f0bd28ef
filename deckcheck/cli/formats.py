import click

from deckcheck.cli.terminal import say
from deckcheck.files.cache import cache_folder
from deckcheck.sources.usual import known_formats


@click.command("formats")
def command() -> None:
    """List the formats.

    \b
    Example:
      deckcheck formats
    """
    formats = known_formats(cache_folder()).bundled()
    width = max(map(len, formats))
    for name, document in formats.items():
        since = f" From {document['since']}." if "since" in document else ""
        say(f"{name:{width}}  {document['title']}: {document['summary']}{since}")
