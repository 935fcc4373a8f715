"""A long list, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from flask import request, url_for

Item = TypeVar("Item")

PAGE_LENGTH = 40


@dataclass(frozen=True)
class ListPage(Generic[Item]):
    items: Sequence[Item]
    number: int
    last: int

    def address(self, number: int) -> str:
        """Of another page of the same list."""
        name = request.args.get("name")
        return url_for(request.endpoint or "", name=name, page=number, **request.view_args or {})


def page_of(items: Sequence[Item]) -> ListPage[Item]:
    """The page that the address asks for, or the nearest that there is."""
    last = max(1, ceil(len(items) / PAGE_LENGTH))
    number = min(max(1, request.args.get("page", 1, int)), last)
    return ListPage(items[(number - 1) * PAGE_LENGTH : number * PAGE_LENGTH], number, last)
