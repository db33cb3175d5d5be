"""The expression language of rules and assertions. No I/O."""
