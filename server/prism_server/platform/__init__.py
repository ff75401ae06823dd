"""What any multiplayer server needs: sockets, HTTP, database, bus, pool, subscriptions, clock, limits and metrics."""
