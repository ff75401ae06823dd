"""Private groups of friends, who rank among themselves."""
