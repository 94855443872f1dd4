"""A short way to write a fight in a test, over the public API."""

import pytest

from scuffle import Fight, FixedDice, ScuffleError, narrate, present

_ABILITIES = ("shooting", "scuffling", "athletics", "health", "stability")


def fighter(name, *weapons, **fields):
    """An entry of an encounter file. Abilities go among the fields, and Health is 10 unless given."""
    abilities = {"health": 10, **{key: fields.pop(key) for key in _ABILITIES if key in fields}}
    return {"name": name, "abilities": abilities | fields.pop("abilities", {}), "weapons": list(weapons), **fields}


def panel_of(state, lang, *, gm=True, plays=()):
    return present.with_controls(present.overview(state, lang, gm=gm), state, lang, gm=gm, plays=plays)


def pool(points, rating=10):
    return {"rating": rating, "pool": points}


def unready(kind):
    return {"type": kind, "ready": False}


def encounter(investigators, opponents, bystanders=(), **rules):
    sides = {"investigators": investigators, "opponents": opponents, "bystanders": bystanders}
    return {"rules": rules, **{side: [one] if isinstance(one, dict) else list(one) for side, one in sides.items()}}


def scene(*sides, **rules):
    return Scene(encounter(*sides, **rules))


def duel(*weapons, foe=None, rules=None, **fields):
    """Ann, with these weapons and fields, has the turn against Foe."""
    ann = fighter("Ann", *weapons, **{"shooting": 8, "scuffling": 8, **fields})
    fight = scene(ann, fighter("Foe", *(foe or {}).get("weapons", ()), **_unarmed(foe)), **(rules or {}))
    if fight.turn != "Ann":
        fight.do("move", target="Ann", position=1)
    return fight


def _unarmed(fields):
    return {key: value for key, value in (fields or {}).items() if key != "weapons"}


def state_of(fight):
    return fight._session.state


def types(events):
    return [event["type"] for event in events]


def only(events, kind):
    (event,) = (event for event in events if event["type"] == kind)
    return event


def amounts(events):
    return [event["amount"] for event in events if event["type"] == "damage"]


def assert_readable(events):
    for lang in ("en", "ru"):
        assert narrate([{"type": "unheard of"}], lang)[0] not in narrate(events, lang), events


def _command(do, fields):
    return {"do": do, **{key.removesuffix("_"): value for key, value in fields.items()}}


class Scene(Fight):
    def do(self, do, *faces, **fields):
        """Play a command that must draw exactly these dice."""
        self.dice = FixedDice(faces)
        events = self.play(_command(do, fields))
        assert self.dice.roll() is None, "a die was left over"
        assert (self.pending or [None])[0] != "die", "a die was missing"
        assert_readable(events)
        return events

    def reopened(self):
        return Scene(self.save())

    def refuses(self, code, do, **fields):
        before = self.save()
        self.dice = FixedDice([6])
        with pytest.raises(ScuffleError) as refusal:
            self.play(_command(do, fields))
        assert refusal.value.code == code
        assert (self.save(), self.dice.roll()) == (before, 6)
        return refusal.value

    def passes(self, count=1):
        """Pass this many turns, and say whose they were."""
        return [self.do("pass")[0]["fighter"] for _ in range(count)]

    def hit(self, die, *later, target="Foe", **fields):
        """The damage of a sure hit with this damage die."""
        return only(self.do("attack", die, *later, target=target, auto_hit=True, **fields), "damage")["amount"]

    def difficulty(self, target="Foe", **fields):
        return self.odds(target, **fields).difficulty

    def __getitem__(self, name):
        return self.view()["fighters"][name]

    turn = property(lambda self: self.view()["turn"])
    order = property(lambda self: self.view()["order"])
    round = property(lambda self: self.view()["round"])
    winner = property(lambda self: self.view()["winner"])
    pending = property(lambda self: (asked := self.view()["pending"]) and (asked["kind"], asked["fighter"]))
