"""Wi-Fi and the hotspot, through NetworkManager."""
