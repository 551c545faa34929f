# POSTGRES_PASSWORD=... docker compose -f docker/compose.yaml up
name: tercio

services:
  tercio:
    build: ..
    ports:
      - '127.0.0.1:3000:3000'
    environment:
      DATABASE_URL: postgres://tercio:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@postgres/tercio
      TERCIO_ADMIN_KEY: ${TERCIO_ADMIN_KEY:-}
      TERCIO_METRICS_TOKEN: ${TERCIO_METRICS_TOKEN:-}
      TERCIO_TRUSTED_PROXIES: ${TERCIO_TRUSTED_PROXIES:-}
      TERCIO_CORS_ORIGINS: ${TERCIO_CORS_ORIGINS:-}
      TERCIO_WEBHOOK_ALLOW: ${TERCIO_WEBHOOK_ALLOW:-}
      TERCIO_RATE_LIMIT: ${TERCIO_RATE_LIMIT:-}
      TERCIO_LOG_LEVEL: ${TERCIO_LOG_LEVEL:-}
    depends_on:
      postgres:
        condition: service_healthy
    # Requests under way are given ten seconds.
    stop_grace_period: 15s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tercio
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password of letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'tercio']
      interval: 5s
    restart: unless-stopped

volumes:
  postgres:
