"""The database's history, one step for each schema version.

A released step never changes, so a step may use the platform but no feature: features move on, and it must not.
"""

from prism_server.platform.database.migrations import Step
from prism_server.schema import (
    v1_tables,
    v2_foreign_keys,
    v3_presence,
    v4_ordered_standings,
    v5_leagues,
    v6_events,
    v7_ways_in_and_marks,
    v8_coach,
    v9_ends_and_clock,
    v10_figures,
    v11_runs,
    v12_levels,
    v13_friends,
    v14_bot_wins,
    v15_rush,
    v16_provisional_last,
    v17_packing,
    v18_totals,
    v19_chores,
)

STEPS: tuple[Step, ...] = (
    v1_tables.upgrade,
    v2_foreign_keys.upgrade,
    v3_presence.upgrade,
    v4_ordered_standings.upgrade,
    v5_leagues.upgrade,
    v6_events.upgrade,
    v7_ways_in_and_marks.upgrade,
    v8_coach.upgrade,
    v9_ends_and_clock.upgrade,
    v10_figures.upgrade,
    v11_runs.upgrade,
    v12_levels.upgrade,
    v13_friends.upgrade,
    v14_bot_wins.upgrade,
    v15_rush.upgrade,
    v16_provisional_last.upgrade,
    v17_packing.upgrade,
    v18_totals.upgrade,
    v19_chores.upgrade,
)
