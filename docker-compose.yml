# Caddy in front of two nodes, which share Redis and a SQLite volume. See docs/hosts/deploying.md.
name: prism

x-node: &node
  build:
    context: .
    dockerfile: deploy/Dockerfile
  environment:
    PRISM_DB: /data/prism.db
    PRISM_REDIS: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
    # Only Caddy and the other containers can reach a node, and Docker takes their addresses from these ranges.
    # A node listens on IPv4 alone, so Caddy never comes from an IPv6 address, whatever its visitors do.
    PRISM_TRUSTED_PROXIES: &containers 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    PRISM_METRICS_FROM: *containers
    PRISM_PUBLIC_URL: ${PRISM_PUBLIC_URL:-}
    PRISM_SITE_NAME: ${PRISM_SITE_NAME:-}
    PRISM_CONTACT: ${PRISM_CONTACT:-}
    PRISM_PRIVACY_NOTICE: ${PRISM_PRIVACY_NOTICE:-}
    PRISM_VENUES: ${PRISM_VENUES:-}
    PRISM_DRAIN_SECONDS: "3"
    PRISM_LOG_FORMAT: json
  volumes:
    - sqlite:/data
  networks: [inside]
  depends_on:
    redis:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  restart: unless-stopped

services:
  caddy:
    image: caddy:2.11-alpine
    environment:
      PRISM_DOMAIN: ${PRISM_DOMAIN:?set it in .env}
      PRISM_NODES: node-1:8765 node-2:8765
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [outside, inside]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s
    restart: unless-stopped

  # Their health check is the image's.
  node-1: *node
  node-2: *node

  # No volume: all that Redis holds is rebuilt from SQL.
  redis:
    image: redis:7-alpine
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD:?set it in .env}
      - --save
      - ""
      - --maxmemory
      - 1gb
      - --maxmemory-policy
      - allkeys-lru
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    networks: [inside]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

networks:
  outside:
    # Otherwise Docker relays IPv6 visitors over IPv4, and Caddy sees one address for them all.
    enable_ipv6: ${PRISM_IPV6:-true}
  inside:
    internal: true

volumes:
  certificates:
  sqlite:
