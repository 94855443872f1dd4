"""From sentences in English or Russian to special rules and powers."""
