"""A parsed file whose faults are problems with its name on them."""

from __future__ import annotations

from tablejudge.core.faults import Place
from tablejudge.files.document import Document
from tablejudge.files.faults import Malformed
from tablejudge.library.files import TextFile
from tablejudge.library.model import Problem, Refusal, invalid


class FileDocument(Document):
    """Raises `Refusal` for a file that cannot be parsed. Lesser faults are in `problems`."""

    def __init__(self, file: TextFile) -> None:
        try:
            super().__init__(file.text)
        except Malformed as error:
            raise Refusal(*(invalid(file.path, *fault) for fault in error.faults)) from None
        self.file = file
        self.problems = [invalid(file.path, *fault) for fault in self.faults]

    def invalid(self, place: Place, cause: str, advice: str = "") -> Problem:
        return invalid(self.file.path, self.line(place), cause, advice)
