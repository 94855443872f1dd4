"""Events as plain sentences."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict

from scuffle.errors import Problem, ScuffleError
from scuffle.present.values import in_words, tags
from scuffle.rules import hooks
from scuffle.session.viewer import SOMEONE, damage_rolled
from scuffle.words import catalogue, plain, say, term, working

Event = Mapping[str, Any]
# The fields whose value can choose an event's sentence, and the values that count as empty though they are not.
_CHOOSING = ("outcome", "wound", "winner", "rule")
_AS_NONE = {"weapon": "fist", "times": 1}


class Die(TypedDict):
    face: int
    kind: Literal["success", "failure", "damage", "plain"]


class Line(TypedDict):
    """One line of the log. `span` is the range of lines that an undo strikes out, or a redo brings back."""

    seq: int
    type: str
    text: str
    rules: list[str]
    span: list[int] | None
    dice: list[Die]


def narrate(events: Iterable[Event], lang: str = "en") -> list[str]:
    """The events as sentences with their working, in "en" or "ru". An attack and its damage share one."""
    listed = list(events) if isinstance(events, Iterable) else [events]
    if not all(isinstance(event, Mapping) for event in listed):
        raise ScuffleError("wrong_type.events")
    return [line["text"] for line in lines(listed, lang)]


def lines(events: Iterable[Event], lang: str) -> list[Line]:
    """An event may lack the fields that its reader may not see."""
    told: list[Line] = []
    previous = None
    for event in events:
        # Both do happen (O6, O5), but who won, or that someone got away, should be the last word.
        if (previous, event.get("type")) in (("winner", "round"), ("flee", "last")):
            continue
        try:
            joins = previous == "attack" and event["type"] == "damage" and event["cause"] == "attack"
            text, rules = _sentence(event, lang, joins), _rules(event)
            dice = _dice(event)
            span = [event["first_seq"], event["last_seq"]] if "first_seq" in event else None
        except (LookupError, TypeError, ValueError, AttributeError):
            # A stored log outlives the version that wrote it, and must never stop a fight from opening.
            joins, text, rules, span, dice = False, say("event.unreadable", lang), [], None, []
        if text and joins:
            told[-1]["text"] += f" {text}"
            told[-1]["rules"] = list(dict.fromkeys(told[-1]["rules"] + rules))
            told[-1]["dice"] += dice
        elif text:
            seq, kind = event.get("seq", 0), event.get("type", "")
            told.append(Line(seq=seq, type=kind, text=text, rules=rules, span=span, dice=dice))
        previous = event.get("type") if text else None
    return told


def _dice(event: Event) -> list[Die]:
    """The face that was rolled, if the reader may see it."""
    if (face := event.get("die")) is None:
        return []
    if (won := event.get("hit", event.get("success"))) is not None:
        return [Die(face=face, kind="success" if won else "failure")]
    return [Die(face=face, kind="damage" if event["type"] == "damage" else "plain")]


def _rules(event: Event) -> list[str]:
    parts = [
        part for name in ("difficulty_parts", "modifiers", "resisted", "adjustments") for part in event.get(name, ())
    ]
    marked = (rule for mark, rule in hooks.RULE_OF_MARK.items() if event.get(mark))
    rules = [event["rule"], *(part["rule"] for part in parts), *marked, *["D5"] * bool(event.get("armor"))]
    return [plain(rule) for rule in dict.fromkeys(rules) if rule != "GM"]


def _sentence(event: Event, lang: str, joins: bool) -> str | None:
    unseen = {role: say("event.someone", lang) for role in ("fighter", "target") if event.get(role) == SOMEONE}
    if "weapon" not in event:
        unseen |= {"weapon": say("event.some_weapon", lang), "weapon_unseen": "yes"}
    event = {**event, **unseen}
    if event["type"] == "damage":
        return _damage(event, lang, joins)
    if teller := _TELLERS.get(event["type"]):
        return teller(event, lang)
    key = _key(event, lang)
    try:
        return say(key, lang, **event)
    except KeyError:
        # The sentence needs a field that this reader may not see.
        return say(f"{key}.blind", lang, **event)


def _key(event: Event, lang: str) -> str:
    """The most particular sentence that the catalogues have for an event.

    A value chooses `event.test.K3`, a field that is set `event.pass.holding`, and an empty one `event.act.no.what`.
    """
    key, words = f"event.{event['type']}", catalogue(lang)
    fields = (name if value and value != _AS_NONE.get(name) else f"no.{name}" for name, value in event.items())
    chosen = [event[name] for name in _CHOOSING if name in event]
    for variant in (*chosen, *fields):
        key += f".{variant}" * (f"{key}.{variant}" in words)
    return key


def _attack(event: Event, lang: str) -> str:
    verb = "strikes" if event["range"] is None else "throws" if event.get("kind") == "blast" else "shoots"
    named = verb != "shoots" and not event.get("also") and "weapon_unseen" not in event
    # Russian puts the weapons that it can decline into the sentence, and words a miss apart.
    means = named and catalogue(lang).get(f"{verb}_with.{event['weapon']}")
    weapon = named and not means and term("weapon", event["weapon"], lang)
    ways = [way for way in (weapon, *tags(event, lang), plain(event.get("reason") or "")) if way]
    manner = f" {means}" * bool(means) + f" ({', '.join(ways)})" * bool(ways)
    key = "event.also" if event.get("also") else f"event.{verb}"
    key += ".miss" * (not event["hit"] and f"{key}.miss" in catalogue(lang))
    lead = say(key, lang, **event, manner=manner)
    if event["automatic"]:
        return f"{lead}: {say('event.automatic.' + event['automatic'], lang)}."
    return _rolled(lead, event, lang, "event.hit" if event["hit"] else "event.miss")


def _rolled(lead: str, event: Event, lang: str, outcome: str) -> str:
    return f"{lead}: {working.roll(event, lang) + ', ' if 'die' in event else ''}{say(outcome, lang)}."


def _lead(event: Event, lang: str) -> str:
    return say(_key(event, lang), lang, **event)


def _test(won: str, lost: str) -> Callable[[Event, str], str]:
    def tell(event: Event, lang: str) -> str:
        return _rolled(_lead(event, lang), event, lang, f"event.{won if event['success'] else lost}")

    return tell


def damage_working(event: Event, lang: str) -> str:
    """As in "4 + 1 axe - 2 armour = 3", then a sentence for each mark of the blow that has one."""
    die, parts = event["replacement"] or event["die"], event["modifiers"]
    later = [
        *event.get("resisted", ()),
        {"name": "armor", "value": -event.get("armor", 0)},
        *event.get("adjustments", ()),
    ]
    if band := event.get("outright"):
        key = f"event.outright.{band}" if "lethality" in event else "event.outright"
        sum_ = working.with_modifiers(say(key, lang, **event), later, lang)
    else:
        sum_ = working.damage(die, parts, event["weapon"], event["multiplier"], later, lang)
        sum_ = working.equals(sum_, event.get("amount", damage_rolled(event)))
    # The attack's own line has already named a mark that has a tag, such as a weakness.
    named = [name for name in hooks.RULE_OF_MARK if event["cause"] == "attack" and f"tag.{name}" in catalogue(lang)]
    marks = (f"mark.{name}" for name in hooks.RULE_OF_MARK if event.get(name) and name not in named)
    return " ".join([f"{sum_}.", *(say(mark, lang, **event) for mark in marks if mark in catalogue(lang))])


def _damage_lead(event: Event, lang: str, joins: bool) -> str:
    """A reader who is not told how much got through is told only what was rolled."""
    key = "event.damage" if joins else f"event.damage.{event['cause']}"
    if "amount" in event:
        return say(key, lang, **event)
    if (own := f"{key}.rolled") in catalogue(lang):
        return say(own, lang, **event)
    return f"{say(key, lang, **event)} {say('event.rolled', lang)}"


def _damage(event: Event, lang: str, joins: bool) -> str:
    sentences = [f"{_damage_lead(event, lang, joins)} {damage_working(event, lang)}"]
    if "health" in event:
        sentences.append(say("event.health", lang, **event))
        if event["health_before"] - event["amount"] < event["health"]:
            sentences.append(say("event.stops_there", lang))
    return " ".join(sentences)


def _heal(event: Event, lang: str) -> str:
    if event["dead"]:
        return say("event.heal.dead", lang, **event)
    if "health" not in event:
        return _lead(event, lang) + "."
    amount = working.equals(working.damage(event["die"], event["modifiers"], None, 1, (), lang), event["amount"])
    told = f"{_lead(event, lang)}: {amount}. {say('event.health', lang, **event)}"
    capped = event["health_before"] + event["amount"] > event["health"]
    return f"{told} {say('event.heal.capped', lang)}" if capped else told


def _aid(event: Event, lang: str) -> str:
    own = event["outcome"] == "healed" and event["fighter"] == event["target"]
    cost = say("event.aid.cost", lang, **event) if "points" in event else ""
    told = [say(f"event.aid.{'own' if own else event['outcome']}", lang, **event, cost=cost)]
    told += [say("event.health", lang, **event)] if "health" in event else []
    told += [say("event.aid.stability", lang, **event)] if "stability" in event else []
    return " ".join(told + [say("event.wakes", lang, name=event["target"])] * event["wakes"])


def _rest(event: Event, lang: str) -> str:
    said = {"night": event["days"] == 1, "days": event["days"] > 1, "case": event["case"]}
    return " ".join(say(f"event.rest.{part}", lang, **event) for part, applies in said.items() if applies)


def _rested(event: Event, lang: str) -> str:
    told = [say("event.wakes", lang, name=event["fighter"]) if event["wakes"] else say("event.rested", lang, **event)]
    told += [say("event.health", lang, **event)] * (event["health"] != event["health_before"])
    return " ".join(told + [say(f"event.rested.{n}", lang, **event) for n in ("refilled", "days_left") if event[n]])


def _change(field: str, value: object, lang: str) -> str:
    """A condition is told as the state that the fighter is now in, such as "unconscious"."""
    if isinstance(value, bool) and (state := f"state.{field}.{'on' if value else 'off'}") in catalogue(lang):
        return say(state, lang)
    return f"{term('field', field, lang)} → {in_words(field, value, lang)}"


def _changes(event: Event, lang: str) -> str | None:
    told = dict(event["changes"])
    if not told:
        return None
    changes = [f"{term('ability', name, lang)} → {pool}" for name, pool in told.pop("pools", {}).items()]
    changes += [_change(name, value, lang) for name, value in told.items()]
    return _lead({**event, "changes": "; ".join(changes)}, lang)


def _warning(event: Event, lang: str) -> str:
    return say("event.warning", lang, message=Problem(event["code"], (), event["details"]).message(lang))


_TELLERS: dict[str, Callable[[Event, str], str | None]] = {
    "attack": _attack,
    "test": _test("success", "failure"),
    "flee": _test("fled", "caught"),
    "consciousness": _test("awake", "out_cold"),
    "heal": _heal,
    "aid": _aid,
    "rest": _rest,
    "rested": _rested,
    "set": _changes,
    "rules": _changes,
    "warning": _warning,
}
