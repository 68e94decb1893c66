"""Most of the population audit's tables have rows for each instrument and model, which open in the same way."""

from collections.abc import Callable, Iterable, Sequence

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Row
from clinaudit.protocols.population.blocks import CohortBlock

RowsOf = Callable[[CohortBlock, Instrument], Iterable[Row]]


def head(block: CohortBlock, instrument: Instrument) -> Row:
    return {**block.columns, "instrument": instrument.name}


def by_instrument(blocks: Sequence[CohortBlock], rows: RowsOf) -> list[Row]:
    """List the rows for each instrument and block, each opening with the model, the setting and the instrument."""
    instruments = blocks[0].materials.instruments
    return [head(block, each) | row for each in instruments for block in blocks for row in rows(block, each)]
