"""A second, flat model of a Rising Sun season, written from the rules and apart from the engine.

It shares no code with the engine. It plays a random season, writing the scenario as it goes, and
keeps its own books for the engine's outcome to be held against.
"""

from collections import Counter
from copy import deepcopy

CLANS = ["koi", "lotus", "turtle", "dragonfly", "bonsai", "sun", "moon"]
PROVINCES = ["hokkaido", "oshu", "edo", "kyoto", "kansai", "nagato", "shikoku", "kyushu"]
ADVANTAGES = ["seppuku", "hostage", "ronin", "poets"]
MERCIFUL_VP = {"spring": 2, "summer": 3, "autumn": 4}
FORCE = {"river-dragon": 5, "yurei": 2, "oni-of-blood": 2}
FORCE_WHEN_LOWEST = {"oni-of-skulls": 3, "oni-of-blood": 4}
CARDS = ["righteousness", "courage", "path-of-the-lion", "way-of-the-shogun", "way-of-the-katana"]


def by_clan(figures):
    grouped = {}
    for clan, figure in figures:
        grouped.setdefault(clan, []).append(figure)
    return grouped


class Season:
    def __init__(self, random):
        self.random = random
        self.honor = random.sample(CLANS, random.randint(3, 5))
        self.season = random.choice([*MERCIFUL_VP])
        self.modes = [mode for mode in ("ninjas", "ichiko", "merciful") if random.random() < 0.5]
        paired = random.sample(self.honor, 2 * random.randint(0, len(self.honor) // 2))
        self.alliances = [paired[n : n + 2] for n in range(0, len(paired), 2)]
        self.war = random.sample(PROVINCES, random.randint(1, 3))
        self.map = {province: {clan: [] for clan in self.honor} for province in self.war}
        self.clans = {clan: self.random_clan() for clan in self.honor}
        self.place_pieces()
        setup = {"honor": self.honor, "season": self.season, "modes": self.modes, "war": self.war}
        setup |= {"alliances": self.alliances, "provinces": self.map, "clans": self.clans}
        self.steps = []
        self.scenario = {"game": "rising-sun", "setup": deepcopy(setup), "steps": self.steps}
        for books in self.clans.values():
            books |= {"tokens": {self.season: []}, "hostages": {clan: [] for clan in self.honor}}
        self.play()

    @property
    def state(self):
        return {"honor": self.honor, "provinces": self.map, "clans": self.clans}

    def random_clan(self):
        roll = self.random.randint
        cards = [card for card in CARDS if self.random.random() < 0.12]
        return {"vp": roll(0, 2), "coins": roll(0, 7), "ronin": roll(0, 3), "cards": cards}

    def place_pieces(self):
        own = ["daimyo", "shinto", "shinto", "bushi", "bushi", "bushi", "stronghold"]
        pieces = [(clan, piece) for clan in self.honor for piece in own]
        buyers = [clan for clan in self.honor if clan not in ("sun", "moon")]
        pieces += [(self.random.choice(buyers), m) for m in FORCE | FORCE_WHEN_LOWEST]
        crowding = self.random.uniform(0.1, 0.6)
        for clan, piece in pieces:
            there = self.map[self.random.choice(self.war)][clan]
            if self.random.random() < crowding and (clan != "moon" or len(there) < 2):
                there.append(piece)

    def play(self):
        pick = self.random.choice
        self.predictions, self.merciful, ninjas = {}, set(), {}
        for clan in self.honor if "ichiko" in self.modes else ():
            province, winner = pick(self.war), pick([c for c in self.honor if c != clan])
            self.predictions[clan] = province, winner
            self.steps.append({"predict": {"clan": clan, "province": province, "winner": winner}})
        for clan in self.honor if "merciful" in self.modes else ():
            if self.random.random() < 0.4:
                self.merciful.add(province := pick(self.war))
                self.steps.append({"choose-merciful": {"clan": clan, "province": province}})
        for clan in self.honor if "ninjas" in self.modes else ():
            ninjas[clan] = pick(self.war)
            self.steps.append({"hide-ninja": {"clan": clan, "province": ninjas[clan]}})
        for clan in self.random.sample([*ninjas], len(ninjas) // 2):
            targets = self.figures(ninjas[clan], self.honor)
            victims = self.random.sample(targets, min(2, len(targets)))
            self.kill(ninjas[clan], victims)
            self.steps.append({"strike": {"clan": clan, "kill": by_clan(victims)}})
        for clan, books in self.clans.items():
            books["coins"] += 3 * ("way-of-the-shogun" in books["cards"])
            if clan == "koi":
                books["coins"], books["ronin"] = books["coins"] + books["ronin"], 0
        for province in self.war:
            self.resolve(province)

    def figures(self, province, clans):
        return [(c, f) for c in clans for f in self.map[province][c] if f != "stronghold"]

    def allied(self, a, b):
        return [a, b] in self.alliances or [b, a] in self.alliances

    def kill(self, province, victims):
        for clan, figure in victims:
            self.map[province][clan].remove(figure)
            self.clans[clan]["vp"] += "righteousness" in self.clans[clan]["cards"]
        return len(victims)

    def force(self, province, clan, present):
        cards = self.clans[clan]["cards"]
        lowest = len(present) > 1 and clan == max(present, key=self.honor.index)
        total = self.map[province][clan].count("stronghold") * (clan == "turtle")
        for _, figure in self.figures(province, [clan]):
            force = (lowest and FORCE_WHEN_LOWEST.get(figure)) or FORCE.get(figure, 1)
            if clan == "moon" or (figure == "bushi" and "way-of-the-katana" in cards):
                force = max(force, 2)
            total += force + (figure in ("daimyo", "yurei") and "path-of-the-lion" in cards)
        return total

    def best(self, scores):
        """Most wins, and honor breaks a tie, which pays Sun."""
        tied = [c for c in self.honor if c in scores and scores[c] == max(scores.values())]
        if tied[0] == "sun" and len(tied) > 1:
            for clan in tied:
                for key in ("vp", "coins"):
                    books = self.clans[clan]
                    books[key] = max(0, books[key] + (1 if clan == "sun" else -1))
        return tied[0]

    def award(self, province, clan):
        self.clans[clan]["tokens"][self.season].append(province)
        self.clans[clan]["vp"] += 2 * ("courage" in self.clans[clan]["cards"])

    def resolve(self, province):
        step = {"province": province}
        self.steps.append({"resolve": step})
        present = [clan for clan in self.honor if self.force(province, clan, [])]
        if len(present) > 2 or (len(present) == 2 and not self.allied(*present)):
            self.battle(province, present, step)
        elif present:
            self.award(province, self.best({c: self.force(province, c, present) for c in present}))

    def battle(self, province, present, step):
        bids = {}
        for clan in present:
            spent = self.random.randint(0, self.clans[clan]["coins"])
            bids[clan] = Counter(self.random.choices(ADVANTAGES, k=spent))
            self.clans[clan]["coins"] -= spent
        step["bids"] = {clan: dict(bid) for clan, bid in bids.items()}

        def user_of(advantage):
            offers = {clan: bid[advantage] for clan, bid in bids.items() if bid[advantage]}
            winner = self.best(offers) if offers else None
            if winner and self.random.random() < 0.15:
                step.setdefault("decline", []).append(advantage)
                return None
            return winner

        dead = 0
        if clan := user_of("seppuku"):
            dead = self.kill(province, self.figures(province, [clan]))
            self.clans[clan]["vp"] += dead
            place = self.honor.index(clan)
            self.honor.insert(max(0, place - dead), self.honor.pop(place))
        if clan := user_of("hostage"):
            self.take_hostage(province, clan, step)
        force = Counter()
        if clan := user_of("ronin"):
            force[clan] = self.clans[clan]["coins" if clan == "koi" else "ronin"]
        winner = self.best({c: force[c] + self.force(province, c, present) for c in present})
        losers = [clan for clan in present if clan != winner]
        if province in self.merciful:
            self.clans[winner]["vp"] += MERCIFUL_VP[self.season]
        else:
            beaten = [clan for clan in losers if not self.allied(clan, winner)]
            dead += self.kill(province, self.figures(province, beaten))
        if clan := user_of("poets"):
            self.clans[clan]["vp"] += dead
        share, odd = divmod(bids[winner].total(), len(losers))
        step["odd-coins"] = self.random.sample(losers, odd)
        for clan in losers:
            self.clans[clan]["coins"] += share + (clan in step["odd-coins"])
        seers = {c: 1 for c, said in self.predictions.items() if said == (province, winner)}
        self.award(province, self.best(seers) if seers else winner)

    def take_hostage(self, province, captor, step):
        others = [clan for clan in self.honor if clan != captor]
        figures = [f for f in self.figures(province, others) if f[1] not in ("daimyo", "yurei")]
        if figures:
            owner, figure = self.random.choice(figures)
            step["hostage"] = {owner: [figure]}
            self.map[province][owner].remove(figure)
            self.clans[captor]["hostages"][owner].append(figure)
            if self.clans[owner]["vp"]:
                self.clans[owner]["vp"] -= 1
                self.clans[captor]["vp"] += 1
