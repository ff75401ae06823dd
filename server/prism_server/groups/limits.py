"""The limits of groups."""

# Then `forbidden`.
GROUPS_PER_PLAYER = 20
# Then `forbidden`.
MEMBERS_PER_GROUP = 200
# Then the player who was removed longest ago may join again.
REMOVALS_PER_GROUP = 200
# Then `bad_frame`.
SEASON_DAYS = 366
