# The race server. It installs the tarballs in release/, so run `npx pnpm@10 release:pack` first.
FROM node:22-bookworm-slim

ENV NODE_ENV=production
ENV PATH=/app/node_modules/.bin:$PATH
WORKDIR /app

COPY release/puzzle-widgets-core-*.tgz release/puzzle-widgets-server-*.tgz ./
# The code stays root's, so the server can write only to its data.
RUN npm install --prefix . --ignore-scripts --no-audit --no-fund --cache .npm ./*.tgz \
  && rm -r .npm \
  && mkdir puzzle-widgets-data \
  && chown 1000:1000 puzzle-widgets-data

# The image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
# The default of --data, so `backup` and `restore` need no flag.
VOLUME /app/puzzle-widgets-data
EXPOSE 4180

HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4180/healthz').then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]

# With no shell or npm in between, the server itself gets SIGTERM. Flags given to `docker run` are added to these.
ENTRYPOINT ["puzzle-widgets-server", "--host", "0.0.0.0"]
