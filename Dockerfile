FROM node:26 AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN tar -xzf /tmp/forbrug-*.tgz && sh package/bin/install.sh

FROM node:26-slim
COPY --from=build /app /app
RUN install -d -o node /data
USER node
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 DATA_DIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 3000 3001
# With `start --only gateway`, check `OPTIONS /` on port 3001 instead.
HEALTHCHECK --start-period=60s CMD node -e "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"
ENTRYPOINT ["forbrug"]
CMD ["start"]
