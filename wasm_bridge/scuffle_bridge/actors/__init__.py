"""Actors of Foundry's GUMSHOE system (`investigator`) to fighters, and back."""

from scuffle_bridge.actors.creation import actor_from_fighter
from scuffle_bridge.actors.mapping import READER, MappedActor, fighter_from_actor
from scuffle_bridge.actors.world import World

__all__ = ["READER", "MappedActor", "World", "actor_from_fighter", "fighter_from_actor"]
