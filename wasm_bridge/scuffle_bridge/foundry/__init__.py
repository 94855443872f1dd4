"""The Foundry module's decisions. docs/development/foundry-sync.md explains the design.

A request brings a snapshot of the documents and its sender. The reply has the record to store and the writes to make.
Each room imports only those before it: `world`, `record`, `setup`, `play`, `sync`, then `attacks` and `views`.

Invariants:
- The host stores the record, its pages and the tracker in one write, and only then touches sheets and chat.
- The writes that are still due follow from the record and the snapshot. So a `sync` after any failure, reload or
  change of GM finishes the job and repeats nothing.
- When a die is needed, nothing is stored. The host rolls it, and asks again with one more face.
"""

from scuffle_bridge.foundry.requests import op_foundry

__all__ = ["op_foundry"]
