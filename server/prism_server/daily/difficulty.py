"""How hard a daily may be, by its par chance: the chance that random legal pours land on par."""

from prism_protocol.fields import Size

# About the 10th, 40th and 70th percentiles of 1,000 random deals of each size. The easiest three tenths are never
# dailies, and neither is the tenth that punishes almost every pour.
_CUTS: dict[Size, tuple[float, float, float]] = {
    "easy": (4e-6, 4e-3, 1.3e-2),
    "medium": (5e-5, 5e-4, 1.5e-3),
    "hard": (5e-6, 4e-5, 1.5e-4),
    "expert": (1e-7, 2e-6, 1.3e-5),
}


def daily_band(size: Size, *, harder: bool) -> tuple[float, float]:
    """From the least par chance allowed up to, but not including, the most. A size's two bands do not overlap."""
    low, middle, high = _CUTS[size]
    return (low, middle) if harder else (middle, high)
