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
    depends_on:
      postgres:
        condition: service_healthy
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
