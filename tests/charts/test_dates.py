import pytest

from companion.charts.dates import month_named, pairs_behind

NAMES = (
    "jan januari janv ene gennaio janeiro sty tammi led ian",
    "February fév févr febrero fevereiro lut helmi úno febr",
    "mar März Mrz mrt maart março marts maalis bře márc",
    "apr avr abril aprile kwi huhti dub",
    "may mei mag maio maj touko kvě",
    "jun juin giugno junho cze kesä čvn iun",
    "jul juil lug julho heinä čvc iul",
    "aug augustus augusti août ago sie elo",
    "sep sept set setembro wrz syys zář szept",
    "oct okt ott out paź loka říj Eki",
    "nov noviembre novembro marras",
    "dec dez dic des desember gru joulu pro",
)


@pytest.mark.parametrize(("month", "names"), list(enumerate(NAMES, start=1)))
def test_months_are_known_in_the_languages_of_europe(month, names):
    assert {name: month_named(name) for name in names.split()} == dict.fromkeys(
        names.split(), month
    )


@pytest.mark.parametrize("word", ["lip", "srp", "lis", "listopad", "listopada", "yards"])
def test_a_word_that_could_be_two_months_or_none_is_not_guessed(word):
    assert month_named(word) is None


@pytest.mark.parametrize("shown", ["30-Oct", "30.paź", "10月30日", "46325"])
def test_a_range_is_found_behind_the_date_that_it_became(shown):
    assert (10, 30) in pairs_behind(shown)
