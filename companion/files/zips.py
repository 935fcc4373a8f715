"""Writing zip files whatever the clock says. A zip's dates begin in 1980, and a Pi's in 1970."""

import zipfile
from typing import IO, Any


class UndatedZip(zipfile.ZipFile):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False)

    def writestr(self, member: str | zipfile.ZipInfo, *arguments: Any, **options: Any) -> None:  # type: ignore[override]
        if isinstance(member, str):
            member = zipfile.ZipInfo(member)
            member.compress_type = self.compression
        super().writestr(member, *arguments, **options)
