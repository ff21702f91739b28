FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@12.31.0 run package \
 && npm install --global --prefix /opt/blunderdeck ./blunderdeck-*.tgz

FROM node:24-slim
COPY --from=build /opt/blunderdeck /opt/blunderdeck
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/blunderdeck/bin:$PATH DATA_DIR=/data HEALTH_PORT=9464
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["blunderdeck"]
CMD ["start"]
