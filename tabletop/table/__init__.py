"""What layouts and art are written with. A game imports only the names and modules that `__all__` lists."""

from tabletop.table.grids import Grid
from tabletop.table.kits import Entry, Kit, Part
from tabletop.table.layout import Action, Draft, Layout, Piece, TakeBack, Way
from tabletop.table.patches import tinted
from tabletop.table.sling import Sling
from tabletop.table.table import Table
from tabletop.table.tray import MOST_CHOICES, TRAYS, Tray

__all__ = ["Action", "Draft", "Grid", "Kit", "Layout", "Part", "Piece", "Sling", "Table", "TakeBack", "Way"]
__all__ += ["MOST_CHOICES", "TRAYS", "Entry", "Tray", "tinted"]
__all__ += ["fonts", "geometry", "looks", "pen", "theme", "tricks", "walks", "workers", "zones"]  # modules
