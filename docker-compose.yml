# `docker compose up` serves on http://127.0.0.1:8000. docs/operating.md has the settings.

x-menagerie: &menagerie
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgresql://menagerie:${POSTGRES_PASSWORD:-menagerie}@postgres:5432/menagerie
    REDIS_URL: redis://redis:6379/0
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy
  healthcheck:
    test: ["CMD", "menagerie", "migrate", "--check"]
    interval: 60s

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: menagerie
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-menagerie}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "menagerie"]
      interval: 2s
      retries: 30

  # It carries only hints, so it keeps nothing on disk.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
      retries: 30

  migrate:
    <<: *menagerie
    command: ["menagerie", "migrate"]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      disable: true

  web:
    <<: *menagerie
    command: ["menagerie", "serve", "--host", "0.0.0.0", "--port", "8000", "--workers", "2",
              "--no-migrate", "--no-worker", "--no-sweeper"]
    ports:
      - "${MENAGERIE_LISTEN:-127.0.0.1:8000}:8000"
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s

  worker:
    <<: *menagerie
    command: ["menagerie", "worker"]

  sweeper:
    <<: *menagerie
    command: ["menagerie", "sweeper"]

volumes:
  data:
  postgres:
