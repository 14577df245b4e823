from contextlib import ExitStack, closing
from functools import partial

import pytest

from host.fronts.web import WebFront
from tests.host.fronts.web.browser import Screens, chromium
from tests.host.fronts.web.party import Party
from tests.host.fronts.web.projector import Projector
from tests.table import TypedTable


@pytest.fixture
def start(monkeypatch):
    """Starts an evening with screens on loopback, stopped at its first prompt."""
    with ExitStack() as parties:
        yield lambda *args, **plan: parties.enter_context(closing(Party(*args, **plan)))
        monkeypatch.setattr("host.fronts.web.server.STOP_SECONDS", 0)  # the next test can begin while it winds down


@pytest.fixture
def party(start):
    return start()


@pytest.fixture(scope="session")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def screens_for(browser, start):
    """Opens pages on a party, and fails the test if any of them had a script error or an outside request."""
    opened = []
    with ExitStack() as stack:

        def screens(party):
            opened.append(stack.enter_context(closing(Screens(browser, party.front))))
            return opened[-1]

        yield screens
        assert [complaint for each in opened for complaint in each.complaints] == []


@pytest.fixture
def project(browser):
    """Opens a page that is shown rehearsed states. The test fails as with `screens_for`."""
    with closing(WebFront(TypedTable(), "127.0.0.1:0")) as front, closing(Screens(browser, front)) as screens:
        yield partial(Projector, screens)
        assert screens.complaints == []
