"""The starter game in three editions. The second allows heat 7, and the third adds rain."""

from support.campsite import FIRE, Campsite

LINKS = """
See [the FAQ](faq.md), [again](../faq/), [home](../index.md) and [a rule](fire.md#fire.toast).
![Logo](../assets/logo.svg) <img src="../../assets/logo.svg" alt="Logo">
"""


def reprinted(root):
    camp = Campsite(root)
    editions = 'Edition("1"), Edition("2", note="Only its changes are known."), Edition("3")'
    camp.edit("campfire.py", "    Effect,\n", "    Edition,\n    Effect,\n")
    camp.edit("campfire.py", "    steps=[STOKE],", f"    steps=[STOKE], editions=[{editions}],")
    camp.edit("campfire.py", "<= HOTTEST", '<= HOTTEST + (camp.referee.edition >= "2")')
    camp.edit(FIRE, "in any order.\n", f"in any order.\n{LINKS}")
    camp.write(
        "docs/campfire/editions/2/fire.md",
        "## Never past seven {#fire.limit standing=official source=leaflet}\n\n"
        "You may not [[fire.stoke|stoke]] with wood that would take the heat above 7.\n",
    )
    camp.write(
        "docs/campfire/editions/3/fire.md",
        "## Rain {#fire.rain standing=official source=leaflet}\n\nRain puts the fire out.\n",
    )
    later = "from-edition:\n  '2': {answer: 'Yes, to 7.', expect: {verdict: resolved}}\nreviewed:"
    camp.edit("scenarios/campfire/fire/too-hot.yaml", "reviewed:", later)
    return camp
