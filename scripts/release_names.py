"""Lists the names that a checkout promises to keep, with their arguments.

python scripts/release_names.py CHECKOUT > tests/releases/VERSION/names.txt
"""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGES = ("companion", "hardware", "calibration")


def arguments_of(function: ast.FunctionDef) -> str:
    """A name that ends in = has a default, and those after * can be given only by name."""
    given = function.args
    placed = [*given.posonlyargs, *given.args]
    required = len(placed) - len(given.defaults)
    names = [one.arg + "=" * (place >= required) for place, one in enumerate(placed)]
    named = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    only_named = [one.arg + "=" * (default is not None) for one, default in named]
    names = [name for name in names if name not in ("self", "cls")]
    return " ".join([*names, *(["*", *only_named] if only_named else [])])


def members_of(owner: ast.ClassDef) -> Iterator[str]:
    fields = [one for one in owner.body if isinstance(one, ast.AnnAssign)]
    for field in fields:
        if not (name := ast.unparse(field.target)).startswith("_"):
            yield f"{owner.name}.{name}"
    for method in (one for one in owner.body if isinstance(one, ast.FunctionDef)):
        if method.name == "__init__" or not method.name.startswith("_"):
            is_property = any("property" in ast.unparse(one) for one in method.decorator_list)
            arguments = "" if is_property else f"({arguments_of(method)})"
            yield f"{owner.name}.{method.name}{arguments}"


def names_in(source: str) -> Iterator[str]:
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            yield node.name if node.decorator_list else f"{node.name}({arguments_of(node)})"
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield node.name
            yield from members_of(node)
        elif isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            yield from [] if target.id.startswith("_") else [target.id]


def main(checkout: Path) -> None:
    for path in sorted(path for name in PACKAGES for path in (checkout / name).rglob("*.py")):
        parts = path.relative_to(checkout).with_suffix("").parts
        if "_released" not in parts:
            print(".".join(parts).removesuffix(".__init__"))
            for name in names_in(path.read_text(encoding="utf-8")):
                print(f"  {name}")
            if (stub := path.with_suffix(".pyi")).exists():
                for name in re.findall(r" as (\w+)", stub.read_text(encoding="utf-8")):
                    print(f"  {name}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
