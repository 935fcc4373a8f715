"""Calibrating the camera and teaching it dice."""
