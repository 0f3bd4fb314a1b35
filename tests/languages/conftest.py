import pytest

from support.campsite import Campsite, fill
from tablejudge.cli import main

GERMAN = {
    "label": "Inoffiziell, von einem Modell.",
    ("campfire/fire.md prose", "The fire"): "# Das Feuer\n\nEs beginnt bei Hitze 0.",
    "fire.stoke title": "Nachlegen",
    "fire.stoke text": "Lege ein Stück Holz nach.",
    "fire.limit title": "Nie über sechs",
    "fire.limit text": "Du darfst nicht über 6 [[fire.stoke|nachlegen]].",
    "campfire/fire/tie question": "Wer gewinnt bei Gleichstand?",
    "campfire/fire/tie answer": "Beide.",
}


@pytest.fixture
def camp(tmp_path, monkeypatch):
    """The starter, with a part of its chapter in German."""
    camp = Campsite(tmp_path / "camp")
    for file in camp.root.glob("translations/*/*.po"):
        file.unlink()
    lines = [line for line in camp.config.read_text().split("\n") if "languages:" not in line]
    camp.write("mkdocs.yml", "\n".join(lines))
    camp.edit("mkdocs.yml", "      example:", "      languages: [en, de]\n      example:")
    monkeypatch.chdir(camp.root)
    assert main(["translate", "de"]) == 0
    camp.po = camp.root / "translations/de/campfire.po"
    fill(camp.po, GERMAN)
    return camp
