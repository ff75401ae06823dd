"""Reports, appeals, and what moderators do about them."""
