"""From a block's labelled values and remarks to the fields of a fighter."""
