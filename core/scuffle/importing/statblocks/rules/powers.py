"""Reads one power: "Rush: may spend 2 Aberrance to make an extra attack", "Spider Climb (cost 1)", or a stock name."""

from collections.abc import Collection
from typing import Any

from scuffle.importing.notes import one_line
from scuffle.importing.statblocks.rules.defences import FULL, read_defences
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND, is_russian, pattern, plainly
from scuffle.importing.statblocks.rules.workings import POOL, VICTIM, D, fields_of, picked_out, summoned, with_pools
from scuffle.model import as_json, role_of
from scuffle.rules.optional.powers.power import STOCK_POWERS, stock_name

Power = str | dict[str, Any]
# Past this, a power's text is not searched for what it does.
_LONGEST = 900
_PAYS = (
    r"(?:spend\w*(?: of)?|pay\w*|expend\w*|burns?|(?:at a )?costs?(?: of)?|(?:по|за|ис)?тра[тч]\w+|стои\w+|"
    r"цена|расход\w+)"
)
_USES = (
    r"(?:only |только )?\b(?P<uses>once|twice|дважды|раз|[1-9])(?: times| uses?| раза?)?(?: (?:per|an?|each|за|в) |/)"
    r"(?:scene|fight|combat|encounter|battle|сцен\w|бой|схватку|(?=session|night|day|ночь|день|сессию))"
)
# A text with none of these buys nothing. The first, which is quick, spares nearly all prose the second.
_QUICK_HINT = r"[()—]|- |spend|pay|cost|burn|aberr|tempus|magi|malus|scene|fight|тра[тч]|стои|цен|расход|маги|аберр|бой"
_HINT = (
    r"(?:spend|\bpay|\bcost|\bburn|тра[тч]|\bстои|\bцена|расход)\D{0,14}(?:[0-9]|one|two|three|a point|од|дв|три)|"
    r"(?:[:(—,.-] ?|for |за )[0-9]++[- ](?:points? (?:of )?|пункт\w+ |очк\w+ )?(?:aberr|tempus|magic|malus|маги|аберр)|"
    r"^[^:.()0-9]{2,45}(?:\((?:[0-9](?: [^()0-9]++)?|\w++ [0-9])\) ?[:.] |[-—] [0-9] \w++ [-—] \D)|"
    r"point [\w ]{1,18} spen[dt]|\([0-9] points?\)|"
    r"(?:once|twice|раза?|дважды|[0-9]|times)(?: per | a | за | в |/)(?:scene|fight|сцен|бой)"
)
_COSTS = (
    rf"(?:<(?P<first>[^>]+)> )?\b{_PAYS}:? (?P<up_to>up to |до )?(?P<parts>{POOL}(?:(?:,| and| и|"
    rf" plus) {POOL}(?<=>))*)",
    rf"(?:\b(?:for|за) |^\W*+|(?<=[(,] )|(?<=\())(?P<parts>{POOL})(?<!health>)(?:(?<=>)|(?<=points)|(?=\)|$))(?! <)",
    rf"(?P<parts>{D}-point(?: <[^>]+>)?) spend",
    rf"^\W*+<(?P<first>[^>]+)> (?P<parts>{D})(?=$|[,;)])",
    r"(?:for (?:each|every)|per) (?:point of )?<(?P<first>[^>]+)>(?: point)? (?:it spends|spent)(?P<parts>)",
)
_TERMS = (
    _USES,
    rf"(?:only )?(?:once|1 раз|раз) {EACH_ROUND}",
    r"(?P<hit>(?:on|after|with|upon|following) (?:an?|each|any) (?:successful )?(?:(?=\w+ hit)|hit|(?<=ful )"
    r"(?:attack)?)|"
    r"(?:when|after|if) (?:it|he|she) hits|it (?:has )?hits?\b|after hitting|(?:при|"
    r"после) (?:успешно\w+ )?попадани[ия]|попав)",
    r"(?P<any>at any (?:time|point)|as a reaction|out of turn|в любой момент|вне очереди)",
    r"(?P<turn>(?:instead|in place) of (?:attacking|(?:an|its|his|her) attacks?)|"
    r"(?:as|takes|uses) (?:an?|the|its|his|her)(?: whole)? (?:action|turn)|вместо атаки|"
    r"(?:занимает|тратит)(?: весь)? ход)",
    r"(?P<turn>(?<=, ) and (?:its|his|her|an) (?:action|turn))",
    r"(?P<ally>\b(?:an|1) ally|союзник\w*)",
    r"(?<![\w+-])1 (?=(?:\w+ )?(?:agent|listener|foe|investigator|victim|target|enemy|opponent|person|character|"
    r"hero|цел|"
    r"жертв))",
    r"(?P<free>as a free action|свободным действием)",
    r"(?P<each>(?:per|for (?:each|every)) (?:point|<[^>]+>)(?: point)?(?: spent)?|за кажд\w+ (?:пункт|очко))",
    r"\(?(?:up to|max\w*\.?(?: of)?|до|не более) \+?(?P<most>[2-9])(?: times| раза?| points| <[^>]+>|(?=\)|$|"
    r"[,.;]))\)?",
)
_FILLER = (
    r"\b(?:may|can|it|its|he|she|his|her|their|the|this|that|to|of|by|for|in|on|with|then|also|immediately|take|gain\w*|"
    r"gets?|use[sd]?|forces?|deal|do|inflicts?|causes?|same|round|turn|creature|1(?= *$)|effect|"
    r"who|those|avoids?|resists?|per use|at the start|one|from|dealing|заставля\w+|"
    r"может|на|чтобы|он|она|оно|совер\w+|сдела\w+|провести|нанести|тут же|сразу|в|этом|этот|же|раунде?|ходу?|свою)\b"
)
_CONDITION = r"\b(?:if|when\w*|while|unless|only|after|during|against|если|когда|пока|только|после|против)\b"
# With one of these left over, what was picked out may mean something else, or fall on someone else.
_DOUBT = (
    r"[0-9<]|\b(?:not|no|free|never|cannot|instead|hal[fv]\w*|all(?:y|ies)|success\w*|ignor\w+|не|"
    r"половин\w+|союзник\w*)\b"
)
# A power's fields help its user and harm the target, so they cannot say "the victim heals" or "it loses its turn".
_HELPS_VICTIM = (
    rf"(?<!\bto )(?<!from )(?<!to the )(?<!from the )\b(?!they){VICTIM}(?:['’]s| may| can| has| then)? (?:re[gcs]|heal|"
    r"gains?|armo|hit thr|acts?\b|(?:makes|gets) an?(?:other| extra)|восстан|исцел|получает \+. (?:к )?(?:брон|защ))"
)
_HARMS_USER = rf"^(?:(?!\b{VICTIM}\b).)*\b(?:it|he|she|сама?|она?) (?:then )?(?:takes|suffers|loses|must|теря|получ)"
_NAMED = (
    rf"(?i)(?P<name>(?:(?!{_PAYS}\b)[^\s:.,;()—0-9]++ ?){{1,5}}?)"
    r"(?:$|(?=\(|[0-9]|costs?\b|стоит)|[:—] ?|- |\.(?: |$))(?<!\bmay )"
)


def is_bought(text: str) -> bool:
    said = text[:_LONGEST].lower()
    return bool(pattern(_QUICK_HINT).search(said) and pattern(_HINT).search(said))


def split_name(text: str) -> tuple[str, str]:
    """A power's name, which may be missing, and the rest of its text."""
    match = pattern(_NAMED).match(text)
    return (one_line(match["name"]), text[match.end() :].strip()) if match else ("", text)


def _cost(said: str) -> tuple[int | dict[str, int], int, str]:
    """The cost of buying it once, how many times it can be bought, and the rest of the text."""
    for words in _COSTS:
        match = pattern(words).search(said)
        if match and not pattern(rf"{VICTIM}(?: \w+){{0,2}} $").search(
            said[max(0, match.start() - 30) : match.start()]
        ):
            given = match.groupdict()
            parts = {pool or given.get("first") or "power": int(n) for n, pool in pattern(POOL).findall(match["parts"])}
            parts = parts or {given["first"]: 1}
            most = min(9, max(parts.values())) if given.get("up_to") else 1
            parts = dict.fromkeys(parts, 1) if most > 1 else parts
            return parts["power"] if [*parts] == ["power"] else parts, most, said.replace(match[0], " , ", 1)
    return 0, 1, said


def _protection(said: str) -> tuple[dict[str, Any], str]:
    """The resistances in "become immune to firearms for 2 rounds", and the rest of the text."""
    clause = pattern(
        r"(?:takes? (?:only )?(?:half|no)|immune|получа\w+ половин|неуязвим).*?(?=$|[.;]| for | until | на | до )"
    )
    facts = read_defences(pattern("получать").sub("получает", found[0])) if (found := clause.search(said)) else []
    if found and len(facts) == 1 and facts[0].field == "resists" and FULL not in facts[0].value.values():
        return {"resists": facts[0].value}, pattern(r"\b(?:becomes?|стать|становится)\b").sub(
            "", said.replace(found[0], " ")
        )
    return {}, said


def power_from(name: str, text: str, pools: Collection[str] = (), *, owner: str = "", is_free: bool = False) -> Power:
    """An entry of `powers`. It keeps `text` unless every word was understood, and only its cost if that is in doubt."""
    said, called = plainly(text[:_LONGEST]), plainly(owner).removeprefix("the ")
    for subject in filter(None, (called, called.rpartition(" ")[2])):
        said = f" {said}".replace(f" {subject} ", " it ").strip()
    cost, most, said = _cost(with_pools(said, pools))
    terms, said = picked_out(said, _TERMS)
    uses = {"once": 1, "раз": 1, "twice": 2, "дважды": 2}.get(terms.get("uses", ""), terms.get("uses", 0))
    power = {key: value for key, value in {"name": name, "cost": cost, "uses": int(uses)}.items() if value}
    if (stock := STOCK_POWERS.get(stock_name(name))) and not pattern(r"\w").search(said):
        is_usual = not uses and cost in (
            0,
            stock.cost,
            *({each: stock.cost} for each in pools if role_of(each) == "power"),
        )
        own = power | {"name": stock.name} | ({"cost": 0} if is_free and not cost else {})
        return stock.name if is_usual and not is_free else as_json(stock) | own
    resists, said = _protection(said)
    lang = "ru" if is_russian(text) else "en"
    summons, said = summoned(said, lang)
    # A name such as "Extra Attack (2 Aberrance each)" says all that the power does.
    slots, left = picked_out(plainly(name) if said.strip(" ,.()") == "each" else said)
    fields, left = fields_of(slots, name, lang) | summons, pattern(_FILLER).sub(" ", left)
    if resists:
        fields["effect"] = fields_of(slots | {"armor": slots.get("armor", "0")}, name, "en")["effect"] | resists
        fields["effect"] = {key: value for key, value in fields["effect"].items() if value}
    is_added = slots.keys() & {"adds", "extra"} or ("hit" in terms and slots.get("damage", "")[:1] == "+")
    if (
        is_added
        and "avoid" not in fields
        and pattern(r"\+?[0-9]+").fullmatch(slots["damage"])
        and fields.pop("damage", 0)
    ):
        fields["bonus"], terms["hit"] = int(slots["damage"]), "hit"
    if "ally" in terms:
        fields = {"grants": fields["effect"]} if [*fields] == ["effect"] else {}
    is_aimed = bool(fields.keys() & {"damage", "takes", "inflicts"})
    usual = "any" if "jump" in fields else "turn" if is_aimed and "attacks" not in fields else "free"
    when = next((each for each in ("hit", "any", "turn", "free") if each in terms), usual)
    is_lasting = any(isinstance(fields.get(each), dict) for each in ("effect", "grants", "inflicts"))
    is_doubtful = (
        pattern(_DOUBT).search(left)
        or len(text) > _LONGEST
        or (fields.keys() & {"heal", "refresh", "effect", "attacks", "jump"} and pattern(_HELPS_VICTIM).search(said))
        or (is_aimed and (pattern(_HARMS_USER).search(said) or ("attacks" in fields and when != "hit")))
        or ("summons" in fields and not (cost or uses))
        or pattern(rf"[0-9] damage\. .*{_PAYS}").search(text.lower())
        or (fields.keys() & {"avoid", "area"} and not is_aimed)
        or (slots.keys() & {"rounds", "until_next_turn"} and not is_lasting)
        or ("avoid" not in fields and len(fields) > 1 and pattern(r"\b(?:or|или)\b").search(said))
        or ("attacks" in fields and when not in ("free", "hit"))
        or ("jump" in fields and when != "any")
    )
    if is_doubtful or not fields:
        return (
            power
            | ({"when": when} if when in terms else {})
            | ({"text": one_line(text)} if said.strip(" ,.()") else {})
        )
    most = int(terms.get("most", most))
    more = {"when": when != "free" and when, "most": most > 1 and most, "text": left.strip() and one_line(text)}
    # The GM judges a condition, so automatic play leaves such a power alone.
    manual = {"auto": False} if pattern(_CONDITION).search(left) else {}
    return power | fields | {key: value for key, value in more.items() if value} | manual


def read_power(line: str, pools: Collection[str] = ()) -> Power | None:
    """One line as an entry of `powers`, or None if it starts with no name. `pools` are its owner's abilities."""
    name, text = split_name(pattern("[\u2010-\u2013\u2212]").sub("-", one_line(line)))
    return power_from(name[:100], text, pools) if name else None
