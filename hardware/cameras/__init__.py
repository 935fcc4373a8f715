"""Sources of frames: Pi and USB cameras, files and a simulated tray."""
