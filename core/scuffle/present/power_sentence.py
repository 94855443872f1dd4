"""What a power or an effect does, as one sentence for the GM."""

from collections.abc import Mapping
from typing import Any

from scuffle.formats import read_typed
from scuffle.model import Fighter, FighterEntry, as_json
from scuffle.present.values import in_words
from scuffle.rules.optional import effects
from scuffle.rules.optional.effects import Check, Effect
from scuffle.rules.optional.powers.buying import by_pool
from scuffle.rules.optional.powers.power import ATTACK, Power, in_full
from scuffle.words import plain, say, term

_SIGNED = ("difficulty", "threshold", "armor", "attack_difficulty")


def power_sentence(power: str | Power | Mapping[str, Any], lang: str, user: Fighter | None = None) -> str:
    """As in "Regenerate: for 2 Aberrance, regains 4 Health." With a `user`, the cost names their own pools."""
    full = _read(power)
    name = _capital(term("power", full.name, lang))
    deeds = filter(None, (_joined(_own_deeds(full, lang, user), lang), _harm(full, lang)))
    told = ", ".join(filter(None, (*_terms(full, lang, user), "; ".join(deeds))))
    text = plain(" ".join(full.text.split()))
    return f"{name}: {told}. {_capital(text)}".rstrip() if told else f"{name}: {text}" if text else f"{name}."


def lacking_pools(power: str | Power | Mapping[str, Any], user: Fighter) -> list[str]:
    """The abilities that its cost names and the user has no rating in."""
    return [name for name in by_pool(user, _read(power).cost, ATTACK) if name != ATTACK and user.rating(name) <= 0]


def _read(power: str | Power | Mapping[str, Any]) -> Power:
    return in_full(read_typed(Power, power) if isinstance(power, Mapping) else power)


def effect_sentence(effect: str | Effect, lang: str, source: str | None = None) -> str:
    """As in "dazed: Difficulties +1, turns: 1." A label that nobody inflicts has nothing to tell, and gives ""."""
    full = effects.in_full(effect)
    parts = _effect_parts(full, lang) + ([say("says.effect.source", lang, value=source)] if source else [])
    return f"{term('effect', full.name, lang)}: {', '.join(parts)}." if parts else ""


def _effect_parts(effect: Effect, lang: str) -> list[str]:
    def part(field: str, value: Any) -> str:
        if isinstance(check := getattr(effect, field), Check):
            return say(f"says.effect.{field}", lang, **vars(check))
        shown = f"{value:+}" if field in _SIGNED else in_words(field, value, lang) if field == "resists" else value
        return say(f"says.effect.{field}", lang, value=shown)

    stated = sorted(as_json(effect).items(), key=lambda item: item[0] not in (*_SIGNED, "resists"))
    return [part(field, value) for field, value in stated if value and field != "name"]


def _effect(effect: str | Effect, lang: str) -> str:
    full = effects.in_full(effect)
    name, parts = say("says.effect", lang, name=full.name), _effect_parts(full, lang)
    return f"{name} ({', '.join(parts)})" if parts else name


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _joined(parts: list[str], lang: str) -> str:
    return say("says.and", lang, first=parts[:-1], last=parts[-1]) if len(parts) > 1 else "".join(parts)


def _counted(key: str, count: int, lang: str) -> str:
    return say(f"says.{key}{'.one' * (count == 1)}", lang, count=count)


def _points(pools: Mapping[str, int | str], lang: str, user: Fighter | None = None) -> list[str]:
    called = ((user.ability_called(name) if user else name, points) for name, points in pools.items() if points)
    return [
        say("says.points.attack" if ability == ATTACK else "says.points", lang, points=points, ability=ability)
        for ability, points in called
    ]


def _terms(power: Power, lang: str, user: Fighter | None) -> list[str]:
    """The price, the limits and the moment."""
    cost = _points({"power": power.cost} if isinstance(power.cost, int) else power.cost, lang, user)
    terms = [say("says.cost", lang, points=_joined(cost, lang))] if cost else []
    terms += [_counted("most", power.most, lang)] if power.most > 1 else []
    terms += [_counted("uses", power.uses, lang)] if power.uses else []
    terms += [] if power.auto else [say("says.by_hand", lang)]
    terms += [] if power.when == "free" else [say(f"form.when.{power.when}", lang)]
    return terms + ([say("says.test", lang, **vars(power.test))] if power.test else [])


def _summoned(entry: FighterEntry, lang: str) -> str:
    name = entry.name if (entry.count or 1) == 1 else f"{entry.name} ×{entry.count}"
    health = as_json(entry.abilities["health"])
    return say("says.summoned", lang, name=name, health=health["rating"] if isinstance(health, dict) else health)


def _own_deeds(power: Power, lang: str, user: Fighter | None) -> list[str]:
    """What the user does or gains, in the order of K3."""
    regained = _points({"health": power.heal or 0, **(power.refresh or {})}, lang, user)
    deeds = {
        "bonus": power.bonus and f"{power.bonus:+}",
        "regains": _joined(regained, lang),
        "gains": power.effect and _effect(power.effect, lang),
        "grants": power.grants and _effect(power.grants, lang),
        "attacks": power.attacks and _counted("more", power.attacks, lang),
        "summons": [_summoned(entry, lang) for entry in power.summons],
        "jump": power.jump,
    }
    return [say(f"says.{deed}", lang, value=value) for deed, value in deeds.items() if value]


def _harm(power: Power, lang: str) -> str:
    """What happens to a target (K4). An effect that only costs one turn is told as that."""
    inflicted = effects.in_full(power.inflicts) if power.inflicts else None
    costs_a_turn = inflicted is not None and inflicted == Effect(name=inflicted.name, loses_turn=True, turns=1)
    lost = _points(power.takes or {}, lang) + [say("says.a_turn", lang)] * costs_a_turn
    kind = f" ({term('kind', power.kind, lang)})" if power.kind else ""
    harms = [say("says.damage", lang, value=power.damage) + kind] if power.damage else []
    harms += [say("says.loses", lang, value=_joined(lost, lang))] if lost else []
    harms += [say("says.suffers", lang, value=_effect(inflicted, lang))] if inflicted and not costs_a_turn else []
    if not harms:
        return ""
    who = say("says.target" if power.area == 1 or power.when == "hit" else "says.targets", lang, count=power.area)
    if power.avoid:
        return say("says.avoid", lang, who=who, harm=_joined(harms, lang), **vars(power.avoid))
    return f"{who} {_joined(harms, lang)}"
