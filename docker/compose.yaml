# Three replicas behind nginx:  docker compose -f docker/compose.yaml up --build
name: worldseed

x-replica: &replica
  build: {context: .., dockerfile: docker/Dockerfile}
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  mem_limit: 512m
  stop_grace_period: 30s
  ulimits:
    nofile: 65536
  environment:
    WORLDSEED_DAILY_SECRET_FILE: /secret/daily.secret
    WORLDSEED_TRUSTED_PROXIES: 172.30.80.2
    WORLDSEED_PUBLIC_URL: ${WORLDSEED_PUBLIC_URL:-http://localhost:8080}
  volumes: ['secret:/secret:ro']
  depends_on:
    secret:
      condition: service_completed_successfully

services:
  # Makes the daily secret once, in a volume, owned by the replicas' user.
  secret:
    image: nginx:stable
    network_mode: none
    entrypoint: [sh, -c, 'sh /make-secret.sh /secret/daily.secret && chown 65532 /secret/daily.secret']
    volumes: ['secret:/secret', './make-secret.sh:/make-secret.sh:ro']

  # Fixed addresses, because nginx resolves names only when it starts.
  worldseed1:
    <<: *replica
    networks: {default: {ipv4_address: 172.30.80.11}}
  worldseed2:
    <<: *replica
    networks: {default: {ipv4_address: 172.30.80.12}}
  worldseed3:
    <<: *replica
    networks: {default: {ipv4_address: 172.30.80.13}}

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ['8080:8080']
    volumes: ['./nginx.conf:/etc/nginx/nginx.conf:ro']
    networks: {default: {ipv4_address: 172.30.80.2}}
    depends_on: [worldseed1, worldseed2, worldseed3]

volumes:
  secret:

networks:
  default:
    ipam:
      config: [{subnet: 172.30.80.0/24}]
