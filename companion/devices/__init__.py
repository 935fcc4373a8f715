"""The camera, buttons, speech and sharing, joined to a table, and the hardware check."""
