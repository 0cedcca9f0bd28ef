"""python-dateutil's parser, taught the French and Italian words of a date."""

from dateutil.parser import parser, parserinfo

_MONTHS = (
    "janvier janv gennaio gen",
    "février fevrier févr fevr fév fev febbraio",
    "mars marzo",
    "avril avr aprile",
    "mai maggio mag",
    "juin giugno giu",
    "juillet juil luglio lug",
    "août aout agosto ago",
    "septembre settembre set",
    "octobre ottobre ott",
    "novembre",
    "décembre decembre déc dicembre dic",
)
_SKIPPED = (
    "er le à il alle ore lundi mardi mercredi jeudi vendredi samedi dimanche "
    "lunedì martedì mercoledì giovedì venerdì sabato domenica"
)


class _Words(parserinfo):
    MONTHS = [  # noqa: RUF012
        (*english, *others.split())  # type: ignore[misc]
        for english, others in zip(parserinfo.MONTHS, _MONTHS, strict=True)
    ]
    JUMP = [*parserinfo.JUMP, *_SKIPPED.split()]  # noqa: RUF012


PARSER = parser(_Words())
