# Swaps PostgreSQL in: docker compose -f docker-compose.yml -f docker-compose.postgres.yml up -d
# The SQLite volume stays mounted, for `prism admin move` and for backups.

x-node: &node
  environment:
    PRISM_DB: postgresql://prism:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/prism
  depends_on:
    postgres:
      condition: service_healthy

services:
  node-1: *node
  node-2: *node

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: prism
      POSTGRES_DB: prism
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [inside]
    healthcheck:
      # By TCP: while it first sets itself up, it answers on its local socket too early.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, prism]
      interval: 5s
      start_period: 30s
    shm_size: 256mb
    stop_grace_period: 60s
    restart: unless-stopped

volumes:
  postgres:
