# docs/operating.md says how to use this. The App's credentials and POSTGRES_PASSWORD come from .env.
services:
  dejabug:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://dejabug@postgres/dejabug
      PGPASSWORD: ${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env}
      HOST: 0.0.0.0
      PORT: "8080"
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: dejabug
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dejabug]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:
