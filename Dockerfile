FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_COMPILE_BYTECODE=1 UV_PROJECT_ENVIRONMENT=/opt/dejabug UV_PYTHON_DOWNLOADS=never
WORKDIR /source
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY README.md LICENSE ./
COPY signatures signatures
COPY bot bot
RUN uv sync --locked --no-dev --no-editable
RUN HF_HUB_CACHE=/opt/dejabug/models /opt/dejabug/bin/python -c \
    "from bot.history.embeddings import BASE_MODEL, base_files; base_files(BASE_MODEL)"

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --create-home dejabug
COPY --from=build /opt/dejabug /opt/dejabug
ENV PATH=/opt/dejabug/bin:$PATH HF_HUB_CACHE=/opt/dejabug/models HOST=0.0.0.0 PORT=8080
USER 10001
# Without DATABASE_URL, the SQLite file is kept here.
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz', timeout=4)"]
CMD ["dejabug", "serve"]
