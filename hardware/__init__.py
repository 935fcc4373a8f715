"""Cameras, buttons and other devices, reported as events. Nothing here is about golf."""
