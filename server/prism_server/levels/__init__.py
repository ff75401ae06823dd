"""A thousand numbered boards, and each player's best stars on them."""
