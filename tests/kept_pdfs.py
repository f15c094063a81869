"""A plugin that copies each PDF which the tests have us make into HYOOTRD_KEEP_PDFS, for `.ci/pdfs` to check.

The tests' own folders will not do, as they also hold files that were damaged on purpose.
"""

import os
from hashlib import sha256
from pathlib import Path

import pytest


def _keep(data):
    test = os.environ.get("PYTEST_CURRENT_TEST", "").partition("::")[2].partition("[")[0].partition(" ")[0]
    folder = Path(os.environ["HYOOTRD_KEEP_PDFS"], sha256(data).hexdigest()[:16])
    if data.startswith(b"%PDF") and not folder.exists():
        folder.mkdir(exist_ok=True)
        (folder / f"{test}.pdf").write_bytes(data)
    return data


@pytest.fixture(scope="session", autouse=True)
def keep_pdfs():
    from generator.build.output_folder import OutputFolder
    from generator.writers.pdf.file.writer import PdfFile

    finish, update = PdfFile.finish, OutputFolder.update

    def keeping(folder, entries, files, *more):
        return update(folder, entries, {name: _keep(data) for name, data in files.items()}, *more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PdfFile, "finish", lambda file: _keep(finish(file)))
        patch.setattr(OutputFolder, "update", keeping)
        yield
