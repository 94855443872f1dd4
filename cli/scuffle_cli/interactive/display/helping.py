"""What `help` shows: every verb, or one verb or power in full."""

from scuffle import present
from scuffle.rules import STOCK_POWERS, powers_of
from scuffle.words import catalogue
from scuffle_cli.interactive.display import guidance, powers
from scuffle_cli.interactive.display.screen import Screen
from scuffle_cli.interactive.parsing import verbs
from scuffle_cli.interactive.parsing.powers import names_of, whole_name
from scuffle_cli.interactive.parsing.typed import Typed


def explain(screen: Screen, typed: Typed) -> None:
    state, lang, fighters = typed.state, screen.lang, typed.state.fighters.values()
    with typed.looking_ahead():
        is_verb = len(typed.tokens) == 1 and verbs.whole_verb(typed.next.text)
        name = whole_name(typed, *names_of(state, fighters), *STOCK_POWERS)
        is_power = not (is_verb or typed)
    if name and is_power:
        owned = [(power, one) for one in fighters for power in powers_of(state.rules, one) if power.name == name]
        sentences = dict.fromkeys(present.power_sentence(power, lang, owner) for power, owner in owned)
        screen.print("\n".join(sentences) or present.power_sentence(name, lang))
    elif typed:
        _one_verb(screen, typed)
    else:
        spelt = {verb: verbs.spelling(verb, lang) for verb in verbs.offered(state)}
        for group, members in verbs.GROUPS.items():
            screen.say(f"cli.group.{group}", "bold")
            rows = ((spelt[verb], screen.word(f"help.{verb}").split("\n")[0]) for verb in members if verb in spelt)
            screen.glossary(rows, max(11, *map(len, spelt.values())))
        screen.say("cli.help")


def _one_verb(screen: Screen, typed: Typed) -> None:
    state, lang, verb = typed.state, screen.lang, verbs.take_verb(typed)
    typed.end()
    screen.print(verbs.usage(verb, state, lang), "bold")
    for key in (f"help.{verb}", *(f"help.{verb}.{choice}" for choice in present.choices_in_play(state))):
        if key in catalogue(lang):
            screen.say(key)
    if labels := verbs.field_labels(verb, lang):
        screen.print(", ".join(labels), "dim")
    if verb == "scare":
        guidance.scale(screen)
    elif verb == "rules":
        screen.presets()
    elif verb == "use":
        powers.listings(screen, state, [])
    elif verb == "powers":
        screen.say("cli.powers.stock", "dim", names=list(STOCK_POWERS))
