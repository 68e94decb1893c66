"""How much a file may hold. Each is far above real use, and stops a mistake from exhausting memory."""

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
