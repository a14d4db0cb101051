import pytest

from cli.main import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([*map(str, arguments), "--lang", "en"])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
