"""A duel solved the slow, plain way: every die is put to the real engine, and nothing is assumed of the rules."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from scuffle.engine import acting
from scuffle.engine.actions import Answer, Attack, Auto, DieFace
from scuffle.engine.step import step
from scuffle.model.play import Play
from scuffle.rules import attack, spending

ENDS = ("investigators", "opponents", "draw")


def _likeness(state):
    """What two states share if the same future lies before them."""
    return (
        state.turn,
        state.interrupt,
        state.holds,
        state.extras,
        *(
            (
                *fighter.pools.values(),
                fighter.extras,
                fighter.weapons,
                fighter.conscious,
                fighter.closed_on,
                min(fighter.tests_rolled, len(fighter.spend) if isinstance(fighter.spend, tuple) else 0),
                fighter.last_turn_round == state.round,
                max(-1, fighter.surprised_through - state.round),
            )
            for fighter in state.fighters.values()
        ),
    )


def _results(state, command, chance=Fraction(1)):
    """Each state in which one action can end, with its chance. Questions are answered by policy."""
    state = step(Play(state), command).state
    if state.pending is None:
        yield state, chance
    elif state.pending.kind == "die":
        for face in range(1, 7):
            yield from _results(replace(state, autopilot=False), DieFace(do="die", face=face), chance / 6)
    elif state.agenda[0].stakes(state) is None:
        yield from _results(state, Answer(do="answer", value=True), chance)
    else:
        yield from _results(state, Answer(do="answer", value=state.agenda[0].by_policy(state)), chance)


def _commands(state, choosing):
    """Spend to command. None is the policy."""
    if due := acting.due(state):
        return {None: due}
    fighter, action = state.acting, acting.intent(state)
    choosing &= fighter.side == "investigators"
    if choosing and (test := action.tested(state)):
        spends = range(spending.most(state.rules, fighter, test.ability) + 1)
        return {spend: replace(action, spend=spend) for spend in spends}
    if choosing and action.do == "attack" and not attack.automatic_hit(state, state.find(action.target)):
        ability = fighter.weapon(fighter.find_weapon(action.weapon)).ability
        spends = range(spending.most(state.rules, fighter, ability) + 1)
        return {spend: Attack(target=action.target, spend=spend) for spend in spends}
    return {None: Auto(do="auto")}


def explore(start, *, choosing):
    """The first node, and for each node and spend the chance of each next node. A winner's name is an end."""
    graph, waiting = {}, [] if start.winner else [start]
    while waiting:
        state = waiting.pop()
        if _likeness(state) in graph:
            continue
        options = graph[_likeness(state)] = {}
        for spend, command in _commands(state, choosing).items():
            options[spend] = Counter()
            for after, chance in _results(state, command):
                options[spend][after.winner or _likeness(after)] += chance
                if not after.winner:
                    waiting.append(after)
    return start.winner or _likeness(start), graph


def odds(start):
    """Win, loss and draw, by taking the nodes out of the graph one at a time."""
    first, graph = explore(start, choosing=False)
    edges = {"start": Counter({first: Fraction(1)})} | {node: options[None] for node, options in graph.items()}
    for node in reversed(graph):
        onward = edges.pop(node)
        stay = onward.pop(node, 0)
        onward = {"draw": 1} if stay == 1 else {after: chance / (1 - stay) for after, chance in onward.items()}
        for others in edges.values():
            if arriving := others.pop(node, 0):
                for after, chance in onward.items():
                    others[after] += arriving * chance
    return tuple(edges["start"][end] for end in ENDS)


def best(start):
    """The best chance to win by value iteration, and how each spend does on the first attack that offers a choice."""
    first, graph = explore(start, choosing=True)
    graph = {
        node: {spend: [(after, float(chance)) for after, chance in onward.items()] for spend, onward in options.items()}
        for node, options in graph.items()
    }
    value = dict.fromkeys([*graph, *ENDS], 0.0) | {"investigators": 1.0}

    def worth(onward):
        return sum(chance * value[after] for after, chance in onward)

    change = 1
    while change > 1e-14:
        change = 0
        for node in reversed(graph):
            before, value[node] = value[node], max(map(worth, graph[node].values()))
            change = max(change, value[node] - before)

    by_spend, reached = Counter(), {first: 1.0}
    for _ in range(50):
        onward = Counter()
        for node, arriving in reached.items():
            for spend, results in graph.get(node, {}).items():
                if spend is None:
                    for after, chance in results:
                        onward[after] += arriving * chance
                else:
                    by_spend[spend] += arriving * worth(results)
        reached = onward
    return value[first], by_spend
