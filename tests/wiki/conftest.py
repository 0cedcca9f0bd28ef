from tests.support.mediawiki import mediawiki, wiki
from tests.support.wiki_server import cache, wiki_server

__all__ = ["cache", "mediawiki", "wiki", "wiki_server"]
