"""Pieces of golf that several screens show: questions, dice, chart cells and the card."""
