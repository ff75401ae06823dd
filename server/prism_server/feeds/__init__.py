"""A feed is the one copy, on a node, of a game or race that its clients follow; it pushes each change to them."""
