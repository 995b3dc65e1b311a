from tabletop.checks.driver import Driver, QuickWorker

__all__ = ["Driver", "QuickWorker"]
