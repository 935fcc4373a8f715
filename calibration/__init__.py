"""Learns an owner's tray, light and dice, and fills in a profile."""
