"""What the prompt says of a fighter's powers."""

from scuffle import present
from scuffle.model import Fighter, State
from scuffle.rules import powers_of
from scuffle.words import plain, say
from scuffle_cli.interactive.display.screen import Screen


def listing(screen: Screen, state: State, fighter: Fighter) -> None:
    """Each power as a sentence, with the uses that are left and why it cannot be used now."""
    lang = screen.lang
    for power, button in zip(powers_of(state.rules, fighter), present.power_buttons(state, fighter, lang), strict=True):
        screen.indented(button["about"] + f" ({button['terms']})" * bool(power.uses), depth=2)
        # The sentence already says that a turn's power waits for that turn.
        if button["refusal"] and (power.when == "any" or (power.when != "hit" and fighter is state.awaited)):
            screen.indented(button["refusal"], "dim", depth=4)


def listings(screen: Screen, state: State, named: list[Fighter]) -> None:
    """With nobody named, they are the awaited fighter's, or everyone's if that fighter has none."""
    having = [one for one in state.fighters.values() if powers_of(state.rules, one)]
    if not (named or having):
        screen.say("cli.powers.nobody")
    for fighter in named or [one for one in having if one is state.awaited] or having:
        pools = [present.pool_in_words(fighter, name, screen.lang) for name in present.pools_to_watch(state, fighter)]
        screen.print(plain(fighter.name) + f" ({', '.join(pools)})" * bool(pools), "bold")
        listing(screen, state, fighter)
        if not powers_of(state.rules, fighter):
            screen.indented(say("cli.powers.none", screen.lang), depth=2)


def open_now(state: State, lang: str) -> list[str]:
    """The powers that the fighter whose turn it is can use."""
    pairs = zip(powers_of(state.rules, state.acting), present.power_buttons(state, state.acting, lang), strict=True)
    buttons = [button for power, button in pairs if not (button["refusal"] or power.jump)]
    return [one["label"] + f" ({one['terms']})" * bool(one["terms"]) for one in buttons]


def gained(before: State, after: State, lang: str) -> str:
    """The sentence of each power that the GM has just given someone."""
    sentences = (
        present.power_sentence(power, lang, fighter) + f"\n{say('cli.powers.text', lang)}" * bool(power.text)
        for key, fighter in after.fighters.items()
        if key in before.fighters and before.fighters[key].extras is not fighter.extras
        for power in powers_of(after.rules, fighter)
        if power not in powers_of(after.rules, before.fighters[key])
    )
    return "\n".join(dict.fromkeys(sentences))
