"""The 48 Character cards: their names, and the names of their Spell Cards."""

from __future__ import annotations

from tablejudge.core import Term, Vocabulary

# id: (printed name, Spell Card)
_PRINTED = {
    "alice": ("Alice Margatroid", "Artful Sacrifice"),
    "aya": ("Shameimaru Aya", "Wind God Girl"),
    "byakuren": ("Hijiri Byakuren", "Hijiri Byakuren"),
    "cirno": ("Cirno", "Perfect Freeze"),
    "eiki": ("Shiki Eiki", "Guilty or Not Guilty"),
    "eirin": ("Yagokoro Eirin", "Hourai Elixir"),
    "flandre": ("Flandre Scarlet", "Laevateinn"),
    "futo": ("Mononobe no Futo", "Oomonoimi's Dinner"),
    "hecatia": ("Hecatia Lapislazuli", "Trinitarian Rhapsody"),
    "ichirin": ("Kumoi Ichirin", "Indisputable Youkai Punch"),
    "iku": ("Nagae Iku", "Raiment Like the Sky"),
    "junko": ("Junko", "Refinement of Earthen Impurity"),
    "kaguya": ("Houraisan Kaguya", "End of Imperishable Night -Dawn-"),
    "kanako": ("Yasaka Kanako", "Omiwatari Walked by the Kami"),
    "keine": ("Kamishirasawa Keine", "Phantasmal Emperor"),
    "kogasa": ("Tatara Kogasa", "Guerrilla Typhoon"),
    "koishi": ("Komeiji Koishi", "Danmaku Paranoia"),
    "kokoro": ("Hata no Kokoro", "Four Humors Possession"),
    "komachi": ("Onozuka Komachi", "Scythe of Final Judgment"),
    "mamizou": ("Futatsuiwa Mamizou", "Scrolls of Frolicking Animals"),
    "marisa": ("Kirisame Marisa", "Master Spark"),
    "meiling": ("Hong Meiling", "Extreme Color Typhoon"),
    "miko": ("Toyosatomimi no Miko", "Armillary Sphere of Ikaruga-dera"),
    "mokou": ("Fujiwara no Mokou", "Fire Bird -Soaring Phoenix Wings-"),
    "nitori": ("Kawashiro Nitori", "Kappa's Flash Flood"),
    "nue": ("Houjuu Nue", "Danmaku Chimera"),
    "patchouli": ("Patchouli Knowledge", "Philosopher's Stone"),
    "raiko": ("Horikawa Raiko", "Pristine Beat"),
    "ran": ("Yakumo Ran", "Banquet of Twelve Heavenly Generals"),
    "reimu": ("Hakurei Reimu", "Fantasy Seal"),
    "reisen": ("Reisen Udongein Inaba", "Lunatic Red Eyes"),
    "remilia": ("Remilia Scarlet", "Spear the Gungnir"),
    "rin": ("Kaenbyou Rin", "Vengeful Cannibal Spirit"),
    "sakuya": ("Izayoi Sakuya", "The World"),
    "sanae": ("Kochiya Sanae", "Miracle Fruit"),
    "satori": ("Komeiji Satori", "Terrifying Hypnotism"),
    "seija": ("Kijin Seija", "Reverse Hierarchy"),
    "shou": ("Toramaru Shou", "Radiant Treasure Gun"),
    "suika": ("Ibuki Suika", "Gathering and Dissipating"),
    "sumireko": ("Usami Sumireko", "Psychexplosion"),
    "suwako": ("Moriya Suwako", "The Snake Eats the Croaking Frog"),
    "tenshi": ("Hinanawi Tenshi", "Sword of Swagger"),
    "utsuho": ("Reiuji Utsuho", "Nuclear Excursion"),
    "youmu": ("Konpaku Youmu", "200 Yojana in One Slash"),
    "yukari": ("Yakumo Yukari", "Yakumo Yukari's Spiriting Away"),
    "yuugi": ("Hoshiguma Yuugi", "Hell's Wheel of Pain"),
    "yuuka": ("Kazami Yuuka", "The Reflowering of Gensokyo"),
    "yuyuko": ("Saigyouji Yuyuko", "Eternal Sleep in Dreamland"),
}


def _term(character: str, *aliases: str) -> Term:
    printed = _PRINTED[character][0]
    words = printed.split()
    without_no = [word for word in words if word != "no"]
    orders = (words[::-1], words[-1:] + words[:-1], without_no, without_no[::-1])
    return Term(character, printed, (*map(" ".join, orders), *aliases))


CHARACTERS = Vocabulary("character", map(_term, _PRINTED))
# A Spell Card goes by its character's id, and is understood by its own name too.
SPELL_NAMES = Vocabulary("character", (_term(c, spell) for c, (_, spell) in _PRINTED.items()))


def given_name(character: str) -> str:
    return character.capitalize()


def spell_title(character: str) -> str:
    return _PRINTED[character][1]


def character_rule(character: str) -> str:
    return f"character.{character}"
