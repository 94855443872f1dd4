"""Reads one power: "Rush: may spend 2 Aberrance to make an extra attack", "Spider Climb (cost 1)", or a stock name."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.importing.ability_names import ability_meant
from scuffle.importing.notes import one_line, within_limit
from scuffle.importing.statblocks.labels import HEALTH, KNOWN_PAIR, is_russian, lazy, pattern, said, says_something
from scuffle.importing.statblocks.rules.defences import FULL, read_defences
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND, N, number, plainly
from scuffle.importing.statblocks.rules.workings import POOL, TAKEN, VICTIM, D, fields_of, in_plain_words, picked_out
from scuffle.importing.stock import stock_foe
from scuffle.model import as_json, role_of
from scuffle.rules.optional.powers.power import STOCK_POWERS, stock_name
from scuffle.words.endings import as_subject
from scuffle.words.rule_like import is_rule_like

Power = str | dict[str, Any]
# Past this, a power's text is not searched for what it does.
_LONGEST = 900
# A text with none of these buys nothing. The first, which is quick, spares nearly all prose the second.
_QUICK_HINT = (
    r"[()\[—]|- |spend|pay|cost|burn|aberr|tempus|magi|malus|scene|fight|тра[тч]|стои|цен|расход|маги|аберр|бой"
)
_HINT = (
    r"(?:spend|\bpay|\bcost|\bburn|тра[тч]|\bстои|\bцена|расход)\D{0,14}(?:[0-9]|one|two|three|a point|од|дв|три)|"
    r"(?:[:(\[—,.-] ?|for |за )[0-9]++[- ](?:points? (?:of )?|пункт\w+ |очк\w+ )?"
    r"(?:aberr|tempus|magic|malus|маги|аберр)|"
    r"^[^:.()0-9]{2,45}(?:[(\[](?:[0-9](?: [^()0-9]++)?|\w++ [0-9])[)\]] ?[:.] |[-—] [0-9] \w++ [-—] \D)|"
    r"point [\w ]{1,18} spen[dt]|\([0-9] points?\)|"
    r"(?:once|twice|раза?|дважды|[0-9]|times)(?: per | a | за | в |/)(?:scene|fight|сцен|бой)"
)
_NAMED = lazy(
    rf"(?P<name>(?:(?!{said('workings', 'spend')}\b)[^\s:.,;()\[—0-9]++ ?){{1,5}}?|"
    rf"[^:.;()]{{2,40}}(?=\([0-9] \w+\):))"
    r"(?:$|(?=[(\[0-9]|costs?\b|стоит)(?![0-9]++ \([0-9])|[:—] ?|- |\.(?: |$))(?<!\bmay )"
)
# "Summons 2 zombies", or any words before a bracket of stats: "Three larvae (Health 1, Scuffling 2) crawl out".
_SUMMONS = lazy(
    rf"\b(?:(?:{said('workings', 'summon')}|raises?) |(?=[^(.,:;]+\([^()]*{HEALTH}:? [0-9]))(?P<count>{N}) "
    r"(?P<name>[^\W\d]+(?:[ -][^\W\d]+){0,2}?)(?: \((?P<stats>[^()]+)\)|(?=$|[,.;)]| and ))"
)
# The rest are in the plain words of `workings`.
_COSTS = (
    rf"(?:<(?P<first>[^>]+)> )?\bspend(?: of|:)? (?P<up_to>up to )?(?P<parts>{POOL}(?:(?:,| and| plus) {POOL}(?<=>))*)",
    rf"(?:\b(?:for|per) |^\W*+|(?<=[(,] )|(?<=\())(?P<parts>{POOL})(?<!health>)(?:(?<=>)|(?<= point)|(?=\)|$))(?! <)",
    rf"(?P<parts>{D}-point(?: <[^>]+>)?) spend",
    rf"^\W*+<(?P<first>[^>]+)> (?P<parts>{D})(?=$|[,;)])",
    r"(?:(?:for )?(?:each|every)|per) (?:point of )?<(?P<first>[^>]+)>(?: point)?(?: it)? spend(?P<parts>)",
)
_TERMS = (
    r"(?:only )?\b(?P<uses>once|twice|[1-9])(?: once| times| uses?)?(?: (?:per|an?|each|in) |/)"
    r"(?:scene|(?=session|night|day))",
    rf"(?:only )?(?:1 )?once {EACH_ROUND}",
    r"(?P<hit>(?:on|after|with|upon|following) (?:an?|each|any) (?:successful (?:(?:\S+ )?attack|\w+,)|"
    r"(?:\S+ ){0,2}?hit)|(?:(?:if|after) (?:it|(?:its|an?|the) \w+)|it) (?:has |successfully )?(?:hits?|lands)\b|"
    r"(?:after|upon) hitting|its next (?:attack|hit)(?= deal))",
    r"(?P<any>at any (?:time|point|moment)|as a reaction|out of turn)",
    r"(?P<turn>instead of (?:an |its |making an )?(?:normal |usual )?attack|(?<=, )action(?=\))|"
    r"(?:as|take|uses|using|(?<=, ) and) (?:an?|the|its)(?: whole| full)? (?:action|turn)(?! next| first| immed))",
    r"(?P<ally>\b(?:an?|1)(?: of its| \w+)? ally)",
    r"(?P<free>as a free action)",
    r"(?P<each>(?:per|for each|for every|per each) (?:point|<[^>]+>)(?: point)?(?: spend)?)",
    r"\(?(?:up to|max\w*\.?(?: of)?) \+?(?P<most>[2-9])(?: times| once| point| <[^>]+>|(?=\)|$|[,.;]))\)?",
    # What the rules do anyway.
    r"a successful(?=[^.]* test[^.]* resist)",
    r"\bno test|(?:not|never|cannot) (?:above|beyond|past|exceed\w*) its \w+|on a success,? no(?:thing| effect)",
)
_FILLER = (
    r"\b(?:may|can|it|its|the|this|that|to|of|by|for|with|then|also|immediately|gain|use[sd]?|forces?|do|same|who|"
    r"(?<!each )(?<!per )(?:round|turn)|creature|1(?=\W*$)|effect|per use|start|from|each)\b"
)
_CONDITION = r"\b(?:if|while|unless|only|after|during|against|not|cannot|never)\b"
_REFERS_BACK = rf"{_CONDITION}|<|\b(?:{VICTIM}|this|that|then|must|until|power|эт\w+|затем)\b"
# With one of these left over, what was picked out may mean something else, or fall on someone else. A denial or a
# number matters only in a sentence from which something was picked, and a distance or a length of time never does.
_DENIAL = r"\b(?:(?:not?|never|cannot|success\w*)\b|[0-9]++(?! +(?:yard|f[eo]+t|met|min|hour|day|year|метр|мин|час)))"
_DOUBT = rf"<|\b(?:free|instead|hal[fv]\w*|ally|ignor\w+|damage|round)\b|{TAKEN}[^.]*{_DENIAL}|{_DENIAL}[^.]*{TAKEN}"
# A power's fields help its user and harm the target, so they cannot say "the victim heals" or "it loses its turn".
_HELPS_VICTIM = (
    r"(?<!\bto )(?<!from )(?<!to the )(?<!from the )\btarget(?:['’]s| may| can| has| then)? (?:heal|gain|armor|\+|"
    r"threshold|act\b|(?:make|take) (?:an? |1 )?extra|take \+. (?:to )?(?:armor|threshold))|"
    r"<health> (?:to|for) (?:\w+ )?target"
)
_HARMS_USER = rf"^(?:(?!\b{VICTIM}\b).)*\bit (?:then )?(?:take|lose|must)\b"
_AIMED, _HELPFUL = {"damage", "takes", "inflicts"}, {"heal", "refresh", "effect", "attacks", "jump"}


@lru_cache(8)
def is_bought(text: str) -> bool:
    words = text[:_LONGEST].lower()
    return bool(pattern(_QUICK_HINT).search(words) and pattern(_HINT).search(words))


def split_name(text: str) -> tuple[str, str]:
    """A power's name, which may be missing, and the rest of its text."""
    match = _NAMED.match(text)
    return (one_line(match["name"]), text[match.end() :].strip()) if match else ("", text)


def is_more_of(power: str, line: str) -> bool:
    """Whether the sentence below a power is its own: it may bear on a power, or this one does nothing so far."""
    bears_on_it = is_rule_like(line) or pattern(_REFERS_BACK).search(in_plain_words(plainly(line[:_LONGEST])))
    return bool(bears_on_it or not picked_out(in_plain_words(plainly(power[:_LONGEST])))[0])


def _cost(text: str) -> tuple[int | dict[str, int], int, str]:
    """The cost of buying it once, how many times it can be bought, and the rest of the text."""
    for match in filter(None, (pattern(words).search(text) for words in _COSTS)):
        if not pattern(rf"{VICTIM}(?: \w+){{0,2}} $").search(text[: match.start()][-30:]):
            given = match.groupdict()
            parts = {pool or given.get("first") or "power": int(n) for n, pool in pattern(POOL).findall(match["parts"])}
            parts = parts or {given["first"]: 1}
            most = min(9, max(parts.values())) if given.get("up_to") else 1
            parts = dict.fromkeys(parts, 1) if most > 1 else parts
            return parts["power"] if [*parts] == ["power"] else parts, most, text.replace(match[0], " , ", 1)
    return 0, 1, text


def _summons(text: str, lang: str) -> tuple[list[dict[str, Any]], str]:
    """A stock foe, or one whose abilities follow in a bracket; and the rest of the text."""
    if not (found := _SUMMONS.search(text)):
        return [], text
    name, count, stats = found["name"], number(plainly(found["count"])), found["stats"] or ""
    pools = {ability_meant(each["name"]): within_limit(each["number"]) for each in KNOWN_PAIR.finditer(stats)}
    if min(pools.values(), default=0) > 0 and "health" in pools and not says_something(KNOWN_PAIR.sub("", stats)):
        name = as_subject(name, count)
        return [{"name": name[0].upper() + name[1:], "count": count, "abilities": pools}], text.replace(found[0], " ")
    with suppress(ScuffleError):
        return [stock_foe(f"{name}{stats}", lang, count=count, is_whole=True)], text.replace(found[0], " ")
    return [], text


def _protection(text: str) -> tuple[dict[str, Any], str]:
    """The resistances in "become immune to firearms for 2 rounds", and the rest of the text."""
    starts = r"tak\w+ (?:only )?(?:half|no)|immune|(?<=[,:] )\w+ (?:do|deal) |получа\w+ половин|неуязвим"
    found = pattern(rf"(?:becomes? |ста\w+ )?((?:{starts}).*?)(?=$|[.;]| for | until | на | до )").search(text)
    facts = read_defences(found[1].replace("получать", "получает").replace("taking", "take")) if found else []
    if found and len(facts) == 1 and facts[0].field == "resists" and FULL not in facts[0].value.values():
        return facts[0].value, text.replace(found[0], " ")
    return {}, text


def power_from(name: str, text: str, pools: Collection[str] = (), *, owner: str = "", is_free: bool = False) -> Power:
    """An entry of `powers`. It keeps `text` unless every word was understood, and only its cost if that is in doubt."""
    if not ((stock := STOCK_POWERS.get(stock_name(name))) or text):
        return {"name": name}
    lang, called = "ru" if is_russian(text) else "en", re.escape(plainly(owner).removeprefix("the "))
    summons, words = _summons(text[:_LONGEST].replace("[", "(").replace("]", ")"), lang)
    resists, words = _protection(plainly(words))
    words = re.sub(rf"(?<![0-9] )(?<!\S)(?=[^\W\d])(?:{called}|{called.rpartition(' ')[2]}) ", "it ", words)
    cost, most, words = _cost(in_plain_words(words, pools))
    terms, words = picked_out(words, _TERMS)
    uses, is_bare = number(terms.get("uses", "0")), not (summons or resists or words.strip(" ,.()"))
    power = {key: value for key, value in {"name": name, "cost": cost, "uses": uses}.items() if value}
    if is_bare and stock:
        usual = (0, stock.cost, *({each: stock.cost} for each in pools if role_of(each) == "power"))
        own = power | {"name": stock.name} | ({"cost": 0} if is_free and not cost else {})
        return stock.name if cost in usual and not (uses or is_free) else as_json(stock) | own
    # A name such as "Extra Attack (2 Aberrance each)" says all that the power does.
    slots, left = picked_out(in_plain_words(plainly(name)) if words.strip(" ,.()") == "each" else words)
    fields = fields_of({"armor": "0"} | slots if resists else slots, name, lang)
    fields |= {"summons": summons} if summons else {}
    if resists:
        fields["effect"] = {key: value for key, value in fields["effect"].items() if value} | {"resists": resists}
    is_added = slots.keys() & {"adds", "extra", "bonus"} or ("hit" in terms and slots.get("damage", "")[:1] == "+")
    if is_added and "avoid" not in fields and slots["damage"].lstrip("+").isdecimal() and fields.pop("damage", 0):
        fields["bonus"], terms["hit"] = int(slots["damage"]), "hit"
    if "ally" in terms:
        fields = {"grants": fields["effect"]} if [*fields] == ["effect"] else {}
    is_aimed = fields.keys() & _AIMED and "attacks" not in fields
    usual_moment = "any" if "jump" in fields else "turn" if is_aimed else "free"
    when = next((each for each in ("hit", "any", "turn", "free") if each in terms), usual_moment)
    left, most = pattern(_FILLER).sub(" ", left), int(terms.get("most", most))
    is_doubtful = len(text) > _LONGEST or pattern(_DOUBT).search(left)
    if not fields or is_doubtful or _is_unsound(power | fields, when, slots, words):
        return power | ({"when": when} if when in terms else {}) | ({} if is_bare else {"text": one_line(text)})
    is_partial = left.strip(f" .{TAKEN}")
    more = {"when": when != "free" and when, "most": most > 1 and most, "text": is_partial and one_line(text)}
    # The GM judges a condition, so automatic play leaves such a power alone.
    manual = {"auto": False} if pattern(_CONDITION).search(left) else {}
    return power | fields | {key: value for key, value in more.items() if value} | manual


def _is_unsound(power: dict[str, Any], when: str, slots: dict[str, str], words: str) -> bool:
    """Whether the parts that were picked out cannot belong together."""
    has, is_aimed = power.keys(), bool(power.keys() & _AIMED)
    is_lasting = any(isinstance(power.get(each), dict) for each in ("effect", "grants", "inflicts"))
    return bool(
        (has & _HELPFUL and pattern(_HELPS_VICTIM).search(words))
        or (is_aimed and (pattern(_HARMS_USER).search(words) or ("attacks" in has and when != "hit")))
        or ("summons" in has and not has & {"cost", "uses"})
        # What stands before the cost may be the usual attack: "It does +1 damage. It may spend 2 to…"
        or pattern(r"[0-9] damage\. .* , ").search(words)
        or (has & {"avoid", "area"} and not is_aimed)
        or ("difficulty" in slots and "avoid" not in slots)
        or (slots.keys() & {"rounds", "until_next_turn"} and not is_lasting)
        or ("avoid" not in has and len(has - {"name", "cost", "uses"}) > 1 and " or " in words)
        or ("attacks" in has and when not in ("free", "hit"))
        or ("jump" in has and when != "any")
    )


def read_power(line: str, pools: Collection[str] = ()) -> Power | None:
    """One line as an entry of `powers`, or None if it starts with no name. `pools` are its owner's abilities."""
    name, text = split_name(pattern("[\u2010-\u2013\u2212]").sub("-", one_line(line)))
    return power_from(name[:100], text, pools) if name else None
