# Forbrug behind Caddy. Put PUBLIC_URL, GATEWAY_URL and any other settings in /etc/forbrug.env,
# and run this in a clone:
#   docker compose --env-file /etc/forbrug.env -f docs/deploy/compose.yaml up --build --detach
name: forbrug

x-addresses: &addresses
  PUBLIC_URL: ${PUBLIC_URL:?set it to the dashboard's https address}
  GATEWAY_URL: ${GATEWAY_URL:?set it to the gateway's https address}

services:
  forbrug:
    build: ../..
    env_file:
      - path: /etc/forbrug.env
        required: false
    environment:
      <<: *addresses
      # Docker picks the network from these. No port is published, so only Caddy connects.
      TRUSTED_PROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

  caddy:
    image: caddy:2
    environment:
      <<: *addresses
      FORBRUG_HOST: forbrug
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
