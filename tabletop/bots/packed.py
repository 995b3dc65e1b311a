"""Running a small network with no numpy, and with the same result on every machine."""

from collections.abc import Sequence
from struct import Struct

UNIT = 1000  # weights are stored, and features taken, as whole thousandths
LANE = 64  # bits, which hold the sums of a network three layers deep

Layers = Sequence[Sequence[Sequence[int]]]  # a row for each unit: its weights, and last its bias


class Packed:
    """Layers of rectified units.

    The weights from one input lie side by side in one long integer, so a single product serves every unit.
    That is several times as fast as a sum for each.
    """

    def __init__(self, layers: Layers) -> None:
        self._layers = [
            (
                [_side_by_side(column) for column in zip(*rows, strict=True)],
                _side_by_side([1 << LANE - 1] * len(rows)),
                Struct(f"<{len(rows)}q"),
            )
            for rows in layers
        ]

    def __call__(self, features: Sequence[float]) -> list[float]:
        signal, one = [round(feature * UNIT) for feature in features], UNIT
        for columns, signs, lanes in self._layers:
            # Starting from the sign bits keeps a negative lane from borrowing from the next.
            sums = sum(
                [level * column for level, column in zip([*signal, one], columns, strict=True) if level],
                signs,
            )
            outputs, one = lanes.unpack((sums ^ signs).to_bytes(lanes.size, "little")), one * UNIT
            signal = [output if output > 0 else 0 for output in outputs]
        return [output / one for output in outputs]


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << LANE * place for place, number in enumerate(numbers))
