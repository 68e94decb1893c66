"""How much a file may hold. Each is far above real use, and stops a mistake from exhausting memory."""

from clinaudit.core.errors import InputError

MB = 1024 * 1024

TABLE_BYTES = 512 * MB
ROWS = 2_000_000
COLUMNS = 16_384
CELLS = 50_000_000
FOLDER_FILES = 200_000
NESTING = 64
YAML_BYTES = 8 * MB
YAML_VALUES = 500_000
YAML_CHARACTERS = 64 * MB
TITLE_ROWS = 100

TOO_DEEP = f"values are nested over the limit of {NESTING} levels. Flatten them."


def check_shape(name: str, rows: int, columns: int, cells: int) -> None:
    if rows > ROWS or columns > COLUMNS or cells > CELLS:
        limit, unit = (
            (ROWS, "rows") if rows > ROWS else (COLUMNS, "columns") if columns > COLUMNS else (CELLS, "cells")
        )
        raise InputError(
            f"{name} is over the limit of {limit:,} {unit}, counting empty ones. "
            "Split it, or delete stray cells far from the data."
        )


def check_unpacked(name: str, size: int) -> None:
    if size > TABLE_BYTES:
        raise too_large(f"{name}, once unpacked,", TABLE_BYTES)


def too_large(name: str, limit: int) -> InputError:
    return InputError(
        f"{name} is over the limit of {limit / MB:g} MB. Split it, or remove what is not needed."
    )


def too_deep(where: str) -> InputError:
    return InputError(f"{where}: {TOO_DEEP}")
