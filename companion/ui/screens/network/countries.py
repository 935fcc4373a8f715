"""Choosing a country by its first letter."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Hashable
from functools import partial
from string import ascii_uppercase

from companion.ui.kit import Button, Column, Element, Grid, Group, PagedList, Pager, Screen, theme
from hardware.places import countries

_ON_A_PAGE = 15


class CountryPicker(Screen):
    def __init__(self, title: str, chosen: str | None, accept: Callable[[str], object]) -> None:
        self._title = title
        self._chosen = chosen
        self._accept = accept
        self._names = dict(sorted(countries().items(), key=lambda item: _unaccented(item[1])))
        self._show(_unaccented(self._names.get(chosen or "", "A"))[0])

    def question(self) -> Hashable:
        return self._letter

    def typed(self, key: str) -> bool:
        if is_letter := bool(self._under(key.upper())):
            self._show(key.upper())
        return is_letter

    def build(self) -> Element:
        letters = [
            Button(
                letter,
                partial(self._show, letter) if self._under(letter) else None,
                theme.CHOSEN if letter == self._letter else theme.QUIET,
            )
            for letter in ascii_uppercase
        ]
        codes = self._under(self._letter)
        likely = self._chosen if self._chosen in codes else codes[0]
        places = [
            Button(
                self._names[code],
                partial(self._pick, code),
                theme.CHOSEN if code == self._chosen else theme.NORMAL,
                likely=code == likely,
                may_cut=True,
            )
            for code in codes
        ]
        index = Group(Grid(letters, 13), "Letters", start=self._letter, span=104)
        listed = PagedList(places, self._pager, columns=3, row_height=52)
        return self.page(self._title, Column([index, listed], gap=12))

    def _under(self, letter: str) -> list[str]:
        return [code for code, name in self._names.items() if _unaccented(name)[0] == letter]

    def _show(self, letter: str) -> None:
        codes = self._under(letter)
        place = codes.index(self._chosen) if self._chosen in codes else 0
        self._letter, self._pager = letter, Pager(place // _ON_A_PAGE)

    def _pick(self, code: str) -> None:
        self.close()
        self._accept(code)


def _unaccented(name: str) -> str:
    return unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
