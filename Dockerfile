FROM python:3.13-slim AS build
WORKDIR /source
RUN python -m venv /opt/menagerie
COPY requirements.txt .
RUN /opt/menagerie/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY api api
COPY config config
COPY events events
COPY games games
RUN /opt/menagerie/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
COPY --from=build /opt/menagerie /opt/menagerie
RUN useradd --system --uid 10001 menagerie && install --directory --owner menagerie --mode 700 /data
USER menagerie
ENV PATH=/opt/menagerie/bin:$PATH MENAGERIE_DATA_DIR=/data PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["menagerie", "serve", "--host", "0.0.0.0"]
