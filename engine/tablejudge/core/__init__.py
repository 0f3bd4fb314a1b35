"""The engine's core. It knows no game. The names below are all that a game module needs."""

from tablejudge.core.dice import Dice
from tablejudge.core.editions import Edition
from tablejudge.core.faults import Fault
from tablejudge.core.game import Effect, Game, Option, Step
from tablejudge.core.layouts import Layout
from tablejudge.core.names import Term, Vocabulary, listing
from tablejudge.core.questions import OpenQuestion
from tablejudge.core.run.referee import Choice, Illegal, Referee
from tablejudge.core.sayings import phrase, plural
from tablejudge.core.schema.kinds import (
    Count,
    Data,
    Field,
    Flag,
    Label,
    ListOf,
    MapOf,
    Name,
    Record,
)
from tablejudge.core.situations import Cure, Grid, Interview, Situation, Staging, Tally
from tablejudge.core.summary import News, Sum, Topic
from tablejudge.core.view import Area, Board, Group, Piece, Zone

__all__ = [
    "Area",
    "Board",
    "Choice",
    "Count",
    "Cure",
    "Data",
    "Dice",
    "Edition",
    "Effect",
    "Fault",
    "Field",
    "Flag",
    "Game",
    "Grid",
    "Group",
    "Illegal",
    "Interview",
    "Label",
    "Layout",
    "ListOf",
    "MapOf",
    "Name",
    "News",
    "OpenQuestion",
    "Option",
    "Piece",
    "Record",
    "Referee",
    "Situation",
    "Staging",
    "Step",
    "Sum",
    "Tally",
    "Term",
    "Topic",
    "Vocabulary",
    "Zone",
    "listing",
    "phrase",
    "plural",
]
