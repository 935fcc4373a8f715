"""Wi-Fi, the hotspot and the clock, for a Pi with no keyboard."""
