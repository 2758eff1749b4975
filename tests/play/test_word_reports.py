from contextlib import closing

import pytest

from sonharf.cli import main
from sonharf.errors import RefusedError
from sonharf.play import word_reports
from sonharf.play.word_reports import ReportRefusal, WordReports
from sonharf.shares import WORD_REPORTS, RateLimiter, Visitor
from sonharf.store.database import Database, metadata
from sonharf.words.alphabet import Language
from sonharf.words.lists import Category, own_list, word_list

ADA, CEM = Visitor("ada", "192.0.2.1"), Visitor("cem", "192.0.2.1")
NAMES = word_list(Language.TURKISH)


def open_reports(database):
    return closing(WordReports(database, RateLimiter()))


@pytest.fixture
def reports(database, monkeypatch):
    monkeypatch.setattr(word_reports, "_WAIT_SECONDS", 30)
    with open_reports(database) as opened:
        yield opened


@pytest.fixture
def sonharf(database_url, monkeypatch, capsys):
    monkeypatch.setenv("SONHARF_DATABASE_URL", database_url)

    def run(*arguments, status=0):
        assert main(arguments) == status
        return capsys.readouterr().out.splitlines()

    return run


def refusal_of(reports, *report):
    with pytest.raises(RefusedError) as refusal:
        reports.report(*report)
    return refusal.value.reason


def test_the_operator_sees_reports_by_browsers_and_accepts_one(reports, sonharf):
    for word, caller in [("azurla", ADA), ("azurla", ADA), ("ışıklıhan", ADA), ("ışıklıhan", CEM)]:
        reports.report(word, NAMES, caller)
    assert sonharf("reports") == ["2\ttr\tnames\tIşıklıhan", "1\ttr\tnames\tAzurla"]
    assert reports.additions() == {}

    assert sonharf("accept-word", "IŞIKLIHAN") == ["Accepted: Işıklıhan"]
    additions = reports.additions()
    names = word_list(Language.TURKISH, Category.NAMES, additions)
    assert names.typed_as("isiklihan") == ("ışıklıhan",)
    assert "ışıklıhan" in names.unsaid
    assert not names.accepts("azurla")
    assert not word_list(Language.TURKISH, Category.PLACES, additions).accepts("ışıklıhan")
    assert sonharf("reports", "--accepted") == ["tr\tnames\tIşıklıhan"]
    assert sonharf("reports") == ["1\ttr\tnames\tAzurla"]


def test_rejecting_closes_reports_and_takes_an_acceptance_back(reports, sonharf):
    sonharf("accept-word", "McZurla", "--language", "en")
    names = word_list(Language.ENGLISH, Category.NAMES, reports.additions())
    assert names.shown("mczurla") == "McZurla"
    sonharf("reject-word", "mczurla", "--language", "en")
    assert reports.additions() == {}
    reports.report("mczurla", word_list(Language.ENGLISH), ADA)
    assert sonharf("reports") == []
    sonharf("reject-word", "Ayşe", status=1)
    sonharf("accept-word", "R2D2", status=1)


def test_what_is_stored_is_the_same_whoever_reported(reports, database):
    reports.report("azurla", NAMES, ADA)
    with database.begin() as connection:
        rows = [
            row for table in metadata.tables.values() for row in connection.execute(table.select())
        ]
    assert rows == [("tr", "names", "azurla", 1)]


def test_reports_are_limited_for_each_browser(reports):
    for count in range(WORD_REPORTS.per_browser):
        reports.report("azurl" + "a" * count, NAMES, ADA)
    assert refusal_of(reports, "bezurla", NAMES, ADA) is ReportRefusal.TOO_MANY_REPORTS
    reports.report("bezurla", NAMES, CEM)


def test_only_a_missing_word_of_a_built_in_list_can_be_reported(reports, sonharf):
    private = own_list(["Ada"], Language.TURKISH)
    for word, words in [("ayşe", NAMES), ("a1", NAMES), ("x" * 41, NAMES), ("azurla", private)]:
        assert refusal_of(reports, word, words, ADA) is ReportRefusal.NOT_REPORTABLE
    assert sonharf("reports") == []


def test_without_a_database_a_report_is_refused_and_the_lists_stay(tmp_path):
    (tmp_path / "a.db").write_text("not a database")
    with closing(Database(f"sqlite:///{tmp_path}/a.db")) as broken, open_reports(broken) as reports:
        assert refusal_of(reports, "azurla", NAMES, ADA) is ReportRefusal.UNAVAILABLE
        assert reports.additions() == {}
