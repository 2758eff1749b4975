# Son Harf on one Linux server. docs/hosting.md has the steps.
# nginx.conf and turnserver.conf repeat the addresses below.
name: sonharf

x-service: &service
  restart: unless-stopped
  logging: { driver: local } # rotates, which the default does not

x-app: &app
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on: [postgres, redis]
  environment:
    SONHARF_PUBLIC_URL: https://${DOMAIN:?run deploy/configure first}
    SONHARF_DATABASE_URL: postgresql://sonharf:${POSTGRES_PASSWORD:?}@postgres/sonharf
    SONHARF_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis
    SONHARF_RELAY__URLS: '["turn:${DOMAIN}:3478", "turn:${DOMAIN}:3478?transport=tcp"]'
    SONHARF_RELAY__SECRET: ${TURN_SECRET:?}
    STREAMLIT_SERVER_COOKIE_SECRET: ${COOKIE_SECRET:?}
    FORWARDED_ALLOW_IPS: 172.29.77.1 # only nginx is believed about a client's address
  env_file: .env # for the SONHARF_* settings that you add there

services:
  # On the host's network, since a published port can hide who is calling.
  nginx:
    <<: *service
    image: nginx:stable
    network_mode: host
    depends_on: [app1, app2]
    command: [nginx, -e, stderr, -g, "daemon off;"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./certs:/etc/nginx/certs:ro

  # A replica's /data holds the finished games that PostgreSQL has not taken yet.
  app1:
    <<: *app
    networks: { inside: { ipv4_address: 172.29.77.11 } }
    volumes: ["data1:/data", "cache:/cache"]

  app2:
    <<: *app
    networks: { inside: { ipv4_address: 172.29.77.12 } }
    volumes: ["data2:/data", "cache:/cache"]

  postgres:
    <<: *service
    image: postgres:17
    networks: { inside: { ipv4_address: 172.29.77.21 } }
    environment:
      POSTGRES_USER: sonharf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]

  # Rooms hold nicknames and chat, so nothing here may reach a disk.
  redis:
    <<: *service
    image: redis:7
    networks: { inside: { ipv4_address: 172.29.77.22 } }
    command: [redis-server, --save, "", --appendonly, "no", --requirepass, "${REDIS_PASSWORD:?}"]

  coturn:
    <<: *service
    image: coturn/coturn:4.6
    network_mode: host
    depends_on: [app1, app2]
    entrypoint: [turnserver] # the image's own asks an outside service for this machine's address
    command: [-c, /srv/turnserver.conf, "--realm=${DOMAIN}", "--static-auth-secret=${TURN_SECRET:?}"]
    volumes:
      - ./turnserver.conf:/srv/turnserver.conf:ro

networks:
  inside:
    ipam:
      config:
        - { subnet: 172.29.77.0/24, gateway: 172.29.77.1 }

volumes:
  cache:
  data1:
  data2:
  postgres:
