"""From text as it was pasted to blocks of labelled values, each under its name."""
