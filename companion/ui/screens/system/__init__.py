"""Settings, phones, the hardware check, and what is shown when something fails."""
