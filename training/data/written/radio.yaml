version: 1
systems:
  traefik:
    label: Traefik
    aliases: [traefik, traefik service]
    properties:
      version: {label: Traefik version, type: version, words: [version, release, image, tag, traefik]}
      restart-policy: {label: Traefik restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
      memory-limit: {label: Traefik memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      providers-docker: {label: Traefik providers docker, type: boolean, words: [providers docker]}
      providers-docker-exposedbydefault: {label: Traefik providers docker exposedbydefault, type: boolean, words: [providers docker exposedbydefault, docker exposedbydefault]}
      api-dashboard: {label: Traefik api dashboard, type: boolean, words: [api dashboard]}
      accesslog: {label: Traefik accesslog, type: boolean, words: [accesslog]}
      log-level: {label: Traefik log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      entrypoints-websecure-transport-responding-timeouts-idle-timeout: {label: Traefik entrypoints websecure transport responding timeouts idle timeout, type: duration, unit: s, words: [entrypoints websecure transport responding timeouts idle timeout, idle timeout, timeout]}
      port: {label: Traefik port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  icecast:
    label: Icecast
    aliases: [icecast, icecast service]
    properties:
      version: {label: Icecast version, type: version, words: [version, release, image, tag, icecast]}
      restart-policy: {label: Icecast restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
      health-check-interval: {label: Icecast health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-timeout: {label: Icecast health check timeout, type: duration, unit: s, words: [health check timeout]}
      health-check-retries: {label: Icecast health check retries, type: integer, words: [health check retries, health check]}
      cpu-limit: {label: Icecast CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Icecast memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      max-clients: {label: Icecast max clients, type: integer, words: [max clients, maximum clients, clients]}
      max-sources: {label: Icecast max sources, type: integer, words: [max sources, maximum sources, sources]}
      burst-size: {label: Icecast burst size, type: size, unit: MiB, words: [burst size]}
      source-timeout: {label: Icecast source timeout, type: duration, unit: s, words: [source timeout, timeout]}
      public-directory: {label: Icecast public directory, type: boolean, words: [public directory]}
      port: {label: Icecast port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  liquidsoap:
    label: Liquidsoap
    aliases: [liquidsoap, liquidsoap service]
    properties:
      version: {label: Liquidsoap version, type: version, words: [version, release, image, tag, liquidsoap]}
      restart-policy: {label: Liquidsoap restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
      grace-period: {label: Liquidsoap grace period, type: duration, unit: s, words: [grace period, termination grace period]}
      cpu-limit: {label: Liquidsoap CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Liquidsoap memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      memory-request: {label: Liquidsoap memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      icecast-host: {label: Liquidsoap icecast host, type: text, words: [icecast host], values: {icecast: []}}
      icecast-port: {label: Liquidsoap icecast port, type: integer, words: [icecast port]}
      mp3-bitrate: {label: Liquidsoap mp3 bitrate, type: integer, words: [mp3 bitrate]}
      crossfade: {label: Liquidsoap crossfade, type: duration, unit: s, words: [crossfade]}
      silence-threshold: {label: Liquidsoap silence threshold, type: duration, unit: s, words: [silence threshold]}
      replaygain: {label: Liquidsoap replaygain, type: boolean, words: [replaygain]}
      telnet: {label: Liquidsoap telnet, type: boolean, words: [telnet]}
      port: {label: Liquidsoap port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  schedule-api:
    label: Schedule api
    aliases: [schedule api, schedule api service, api]
    properties:
      version: {label: Schedule api version, type: version, words: [version, release, image, tag, schedule-api]}
      restart-policy: {label: Schedule api restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
      health-check-interval: {label: Schedule api health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-timeout: {label: Schedule api health check timeout, type: duration, unit: s, words: [health check timeout]}
      health-check-start-period: {label: Schedule api health check start period, type: duration, unit: s, words: [health check start period]}
      replicas: {label: Schedule api replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      memory-limit: {label: Schedule api memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      redis-url: {label: Schedule api redis url, type: text, words: [redis url], values: {'redis://redis:6379/0': []}}
      search-url: {label: Schedule api search url, type: text, words: [search url], values: {'http://meilisearch:7700': []}}
      db-pool-size: {label: Schedule api db pool size, type: integer, words: [db pool size, pool size]}
      max-upload: {label: Schedule api max upload, type: size, unit: MB, words: [max upload, maximum upload, upload]}
      debug: {label: Schedule api debug, type: boolean, words: [debug]}
      song-requests: {label: Schedule api song requests, type: boolean, words: [song requests]}
      log-level: {label: Schedule api log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      workers: {label: Schedule api workers, type: integer, words: [workers]}
      timeout: {label: Schedule api timeout, type: duration, unit: s, words: [timeout]}
  now-playing:
    label: Now playing
    aliases: [now playing, now playing service]
    properties:
      version: {label: Now playing version, type: version, words: [version, release, image, tag, now-playing]}
      read-only-root-filesystem: {label: Now playing read only root filesystem, type: boolean, words: [read only root filesystem, root filesystem]}
      memory-limit: {label: Now playing memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      poll-interval: {label: Now playing poll interval, type: duration, unit: ms, words: [poll interval, every, interval]}
      history-length: {label: Now playing history length, type: integer, words: [history length]}
      cover-art: {label: Now playing cover art, type: boolean, words: [cover art]}
      lastfm-scrobble: {label: Now playing lastfm scrobble, type: boolean, words: [lastfm scrobble]}
      redis-url: {label: Now playing redis url, type: text, words: [redis url], values: {'redis://redis:6379/1': []}}
      port: {label: Now playing port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  transcoder:
    label: Transcoder
    aliases: [transcoder, transcoder service]
    properties:
      version: {label: Transcoder version, type: version, words: [version, release, image, tag, transcoder]}
      replicas: {label: Transcoder replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      cpu-limit: {label: Transcoder CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Transcoder memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      broker-url: {label: Transcoder broker url, type: text, words: [broker url], values: {'amqp://rabbitmq:5672/media': []}}
      output-format: {label: Transcoder output format, type: text, words: [output format], values: {opus: []}}
      normalize-loudness: {label: Transcoder normalize loudness, type: boolean, words: [normalize loudness]}
      keep-originals: {label: Transcoder keep originals, type: boolean, words: [keep originals]}
      max-retries: {label: Transcoder max retries, type: integer, words: [max retries, maximum retries, retries]}
      concurrency: {label: Transcoder concurrency, type: integer, words: [concurrency, concurrent]}
      time-limit: {label: Transcoder time limit, type: integer, words: [time limit, time]}
  aircheck-recorder:
    label: Aircheck recorder
    aliases: [aircheck recorder, aircheck recorder service, aircheck]
    properties:
      version: {label: Aircheck recorder version, type: version, words: [version, release, image, tag, aircheck]}
      init: {label: Aircheck recorder init, type: boolean, words: [init]}
      source-url: {label: Aircheck recorder source url, type: text, words: [source url], values: {'http://icecast:8000/live.mp3': []}}
      s3-endpoint: {label: Aircheck recorder s3 endpoint, type: text, words: [s3 endpoint], values: {'http://minio:9000': []}}
      segment: {label: Aircheck recorder segment, type: duration, unit: min, words: [segment]}
      retention: {label: Aircheck recorder retention, type: duration, unit: d, words: [retention, keeps, kept, retained]}
      verify-checksums: {label: Aircheck recorder verify checksums, type: boolean, words: [verify checksums]}
  postgres:
    label: Postgres
    aliases: [postgres, postgres service, radio postgres, postgresql, postgresql service, radio postgresql]
    properties:
      version: {label: Postgres version, type: version, words: [version, release, image, tag, postgres, postgresql]}
      engine: {label: Postgres engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      shared-memory: {label: Postgres shared memory, type: size, unit: MiB, words: [shared memory, shm size, shm]}
      health-check-interval: {label: Postgres health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-retries: {label: Postgres health check retries, type: integer, words: [health check retries, health check]}
      memory-limit: {label: Postgres memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      db: {label: Postgres db, type: text, words: [db], values: {station: []}}
      max-connections: {label: Postgres max connections, type: integer, words: [max connections, maximum connections]}
      shared-buffers: {label: Postgres shared buffers, type: size, unit: MiB, words: [shared buffers]}
      log-connections: {label: Postgres log connections, type: boolean, words: [log connections]}
  redis:
    label: Redis
    aliases: [redis, redis service]
    properties:
      version: {label: Redis version, type: version, words: [version, release, image, tag, redis]}
      engine: {label: Redis engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      maxmemory: {label: Redis maxmemory, type: size, unit: MiB, words: [maxmemory]}
      maxmemory-policy: {label: Redis maxmemory policy, type: text, words: [maxmemory policy], values: {allkeys-lru: []}}
      appendonly: {label: Redis appendonly, type: boolean, words: [appendonly]}
      port: {label: Redis port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  rabbitmq:
    label: Rabbitmq
    aliases: [rabbitmq, rabbitmq service]
    properties:
      version: {label: Rabbitmq version, type: version, words: [version, release, image, tag, rabbitmq]}
      engine: {label: Rabbitmq engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      memory-limit: {label: Rabbitmq memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      port: {label: Rabbitmq port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  meilisearch:
    label: Meilisearch
    aliases: [meilisearch, meilisearch service]
    properties:
      version: {label: Meilisearch version, type: version, words: [version, release, image, tag, meilisearch]}
      meili-no-analytics: {label: Meilisearch meili no analytics, type: boolean, words: [meili no analytics, no analytics]}
      meili-max-indexing-memory: {label: Meilisearch meili max indexing memory, type: size, unit: MiB, words: [meili max indexing memory, meili maximum indexing memory, meili indexing memory, indexing memory]}
      meili-max-indexing-threads: {label: Meilisearch meili max indexing threads, type: integer, words: [meili max indexing threads, meili maximum indexing threads, meili indexing threads, indexing threads, threads]}
      port: {label: Meilisearch port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  minio:
    label: Minio
    aliases: [minio, minio service]
    properties:
      image-tag: {label: Minio image tag, type: text, words: [image tag], values: {RELEASE.2024-04-18T19-09-19Z: []}}
      browser: {label: Minio browser, type: boolean, words: [browser]}
      compression: {label: Minio compression, type: boolean, words: [compression]}
      port: {label: Minio port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  grafana:
    label: Grafana
    aliases: [grafana, grafana service]
    properties:
      version: {label: Grafana version, type: version, words: [version, release, image, tag, grafana]}
      gf-auth-anonymous: {label: Grafana gf auth anonymous, type: boolean, words: [gf auth anonymous, auth anonymous]}
      gf-users-allow-sign-up: {label: Grafana gf users allow sign up, type: boolean, words: [gf users allow sign up, sign up]}
      gf-dashboards-min-refresh-interval: {label: Grafana gf dashboards min refresh interval, type: duration, unit: s, words: [gf dashboards min refresh interval, refresh interval, every, interval]}
      published-port: {label: Grafana published port, type: integer, words: [published port, host port, published on, published on port, published at, published at port, published as, published as port]}
      container-port: {label: Grafana container port, type: integer, words: [container port, target port]}
      port: {label: Grafana port, type: integer, words: [port, listens on, exposed on]}
  radio:
    label: Radio
    aliases: [radio, radio service]
    properties:
      compose-project-name: {label: Radio compose project name, type: text, words: [compose project name, project name], values: {harbourfm: []}}
      tz: {label: Radio tz, type: text, words: [tz], values: {Europe/Dublin: []}}
      grafana-version: {label: Radio grafana version, type: version, words: [grafana version]}
      stream-port: {label: Radio stream port, type: integer, words: [stream port]}
      max-listeners: {label: Radio max listeners, type: integer, words: [max listeners, maximum listeners, listeners]}
      mp3-bitrate: {label: Radio mp3 bitrate, type: integer, words: [mp3 bitrate]}
      crossfade: {label: Radio crossfade, type: duration, unit: s, words: [crossfade]}
      archive-retention: {label: Radio archive retention, type: duration, unit: d, words: [archive retention, keeps, kept, retained, retention]}
      log-level: {label: Radio log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      song-requests: {label: Radio song requests, type: boolean, words: [song requests]}
