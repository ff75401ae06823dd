"""The day's board: dealing it, ranked results, streaks and share text."""
