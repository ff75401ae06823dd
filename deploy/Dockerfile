# Build from the repository's root: docker build -f deploy/Dockerfile .

# This image has a C compiler, which the solver's core needs.
FROM python:3.11-bookworm AS build
RUN python -m venv /opt/prism
WORKDIR /source
COPY pyproject.toml setup.py MANIFEST.in README.md ./
COPY solver solver
COPY server server
COPY clients clients
RUN /opt/prism/bin/pip install --no-cache-dir '.[postgres]'
# Installing falls back to the slow Python solver without a word. An image must not.
RUN /opt/prism/bin/python -P -c "import prism_solver; assert prism_solver.BACKEND == 'native'"

FROM python:3.11-slim-bookworm
# Existing volumes belong to this number.
RUN useradd --uid 10001 --no-create-home prism && install -d -o prism -g prism /data
COPY --from=build /opt/prism /opt/prism
ENV PATH=/opt/prism/bin:$PATH PRISM_HOST=0.0.0.0 PRISM_PORT=8765 PRISM_DB=/data/prism.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['PRISM_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["prism"]
CMD ["serve"]
