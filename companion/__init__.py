"""The golf: rules, cards, storage and the front ends."""
