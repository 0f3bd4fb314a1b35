"""All that a card's declaration can use, so that adding a card needs no new import."""

from tablejudge.core import *
from tablejudge.games.danmaku import questions as questions
from tablejudge.games.danmaku.cards.clauses import *
from tablejudge.games.danmaku.cards.piles import *
from tablejudge.games.danmaku.cards.triggers import *
from tablejudge.games.danmaku.rules.abilities import *
from tablejudge.games.danmaku.rules.attacks import *
from tablejudge.games.danmaku.rules.collecting import *
from tablejudge.games.danmaku.rules.deck import *
from tablejudge.games.danmaku.rules.defeat import *
from tablejudge.games.danmaku.rules.extras import *
from tablejudge.games.danmaku.rules.hands import *
from tablejudge.games.danmaku.rules.incidents import *
from tablejudge.games.danmaku.rules.items import *
from tablejudge.games.danmaku.rules.life import *
from tablejudge.games.danmaku.rules.main_step import *
from tablejudge.games.danmaku.rules.model.arguments import *
from tablejudge.games.danmaku.rules.model.copies import *
from tablejudge.games.danmaku.rules.model.editions import *
from tablejudge.games.danmaku.rules.model.grants import *
from tablejudge.games.danmaku.rules.model.kinds import *
from tablejudge.games.danmaku.rules.model.moments import *
from tablejudge.games.danmaku.rules.model.perks import *
from tablejudge.games.danmaku.rules.model.player import *
from tablejudge.games.danmaku.rules.model.table import *
from tablejudge.games.danmaku.rules.reach import *
from tablejudge.games.danmaku.rules.roles import *
from tablejudge.games.danmaku.rules.timing import *
from tablejudge.kit import *
