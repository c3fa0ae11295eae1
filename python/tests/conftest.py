import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and Python would leave it so.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    folder = tmp_path / "my café"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder
