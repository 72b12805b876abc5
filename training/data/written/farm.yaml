version: 1
systems:
  farm:
    label: Farm
    aliases: [farm]
    properties:
      compose-project-name: {label: Farm compose project name, type: text, words: [compose project name], values: {thistledown: [thistledown]}}
      tz: {label: Farm tz, type: text, words: [tz], values: {pacific-auckland: ["Pacific/Auckland", Auckland], utc: [UTC]}}
      domain: {label: Farm domain, type: text, words: [domain], values: {app-thistledown-example: [app.thistledown.example]}}
      allow-registration: {label: Farm allow registration, type: boolean, words: [allow registration, registration]}
      frost-alerts-enabled: {label: Farm frost alerts enabled, type: boolean, words: [frost alerts enabled, frost alerts]}
      backup-keep-days: {label: Farm backup keep days, type: duration, unit: d, words: [backup keep days]}
      logging-max-size: {label: Farm x logging options max size, type: size, unit: MB, words: [x logging options max size, max size]}
      logging-max-file: {label: Farm x logging options max file, type: integer, words: [x logging options max file, max file]}
      backend-internal: {label: Farm networks backend internal, type: boolean, words: [networks backend internal, internal]}
      sentry-traces-sample-rate: {label: Farm sentry traces sample rate, type: number, words: [sentry traces sample rate, sample rate]}
      moisture-threshold: {label: Farm soil moisture threshold, type: number, words: [soil moisture threshold]}
  herd-app:
    label: Herd app
    aliases: [herd-app]
    properties:
      port: {label: Herd app ports, type: integer, words: [ports, port]}
      gunicorn-workers: {label: Herd app gunicorn workers, type: integer, words: [gunicorn workers, workers]}
      gunicorn-timeout: {label: Herd app gunicorn timeout, type: duration, unit: s, words: [gunicorn timeout, timeout]}
      django-debug: {label: Herd app django debug, type: boolean, words: [django debug, debug]}
      mem-limit: {label: Herd app mem limit, type: size, unit: MB, words: [mem limit]}
      cpus: {label: Herd app cpus, type: cpu, words: [cpus]}
      restart: {label: Herd app restart, type: text, words: [restart], values: {always: [always], unless-stopped: [unless-stopped, unless stopped], on-failure: [on-failure]}}
      db-host: {label: Herd app db host, type: text, words: [db host], values: {pgbouncer: [pgbouncer], db: [db]}}
      healthcheck-interval: {label: Herd app healthcheck interval, type: duration, unit: s, words: [healthcheck interval, interval]}
      healthcheck-retries: {label: Herd app healthcheck retries, type: integer, words: [healthcheck retries, retries]}
  herd-celery:
    label: Herd celery
    aliases: [herd-celery]
    properties:
      concurrency: {label: Herd celery worker concurrency, type: integer, words: [worker concurrency, concurrency]}
      replicas: {label: Herd celery deploy replicas, type: integer, words: [deploy replicas, replicas]}
      task-time-limit: {label: Herd celery task time limit, type: duration, unit: s, words: [task time limit, time limit]}
      acks-late: {label: Herd celery task acks late, type: boolean, words: [task acks late, acks late]}
      broker-url: {label: Herd celery broker url, type: text, words: [broker url], values: {redis-queue-6379-0: ["redis://queue:6379/0"]}}
      mem-limit: {label: Herd celery mem limit, type: size, unit: MB, words: [mem limit]}
      stop-grace-period: {label: Herd celery stop grace period, type: duration, unit: s, words: [stop grace period, grace period]}
  db:
    label: Db
    aliases: [db]
    properties:
      image: {label: Db postgres image version, type: version, words: [postgres image version, version]}
      max-connections: {label: Db max connections, type: integer, words: [max connections]}
      shared-buffers: {label: Db shared buffers, type: size, unit: MB, words: [shared buffers]}
      shm-size: {label: Db shm size, type: size, unit: MB, words: [shm size, shm]}
      wal-level: {label: Db wal level, type: text, words: [wal level], values: {logical: [logical], replica: [replica]}}
      postgres-user: {label: Db postgres user, type: text, words: [postgres user, user], values: {shepherd: [shepherd]}}
      log-min-duration: {label: Db log min duration statement, type: duration, unit: ms, words: [log min duration statement]}
      archive-mode: {label: Db archive mode, type: boolean, words: [archive mode]}
      random-page-cost: {label: Db random page cost, type: number, words: [random page cost]}
  pgbouncer:
    label: Pgbouncer
    aliases: [pgbouncer]
    properties:
      pool-mode: {label: Pgbouncer pool mode, type: text, words: [pool mode], values: {transaction: [transaction], session: [session]}}
      listen-port: {label: Pgbouncer listen port, type: integer, words: [listen port, port]}
      max-client-conn: {label: Pgbouncer max client conn, type: integer, words: [max client conn]}
      default-pool-size: {label: Pgbouncer default pool size, type: integer, words: [default pool size, pool size]}
      server-idle-timeout: {label: Pgbouncer server idle timeout, type: duration, unit: s, words: [server idle timeout, idle timeout]}
      auth-type: {label: Pgbouncer auth type, type: text, words: [auth type], values: {scram-sha-256: [scram-sha-256, scram], md5: [md5]}}
  cache:
    label: Cache
    aliases: [cache]
    properties:
      image: {label: Cache redis image version, type: version, words: [redis image version, version]}
      maxmemory: {label: Cache maxmemory, type: size, unit: MB, words: [maxmemory]}
      maxmemory-policy: {label: Cache maxmemory policy, type: text, words: [maxmemory policy, policy], values: {allkeys-lru: [allkeys-lru], volatile-ttl: [volatile-ttl], noeviction: [noeviction]}}
      appendonly: {label: Cache appendonly, type: boolean, words: [appendonly]}
      nofile-soft: {label: Cache ulimits nofile soft, type: integer, words: [ulimits nofile soft, nofile soft]}
      nofile-hard: {label: Cache ulimits nofile hard, type: integer, words: [ulimits nofile hard, nofile hard]}
  queue:
    label: Queue
    aliases: [queue]
    properties:
      image: {label: Queue valkey image version, type: version, words: [valkey image version, version]}
      maxmemory-policy: {label: Queue maxmemory policy, type: text, words: [maxmemory policy, policy], values: {allkeys-lru: [allkeys-lru], noeviction: [noeviction, no eviction]}}
      appendonly: {label: Queue appendonly, type: boolean, words: [appendonly]}
      appendfsync: {label: Queue appendfsync, type: text, words: [appendfsync], values: {everysec: [everysec], always: [always]}}
      port: {label: Queue port, type: integer, words: [port]}
  mosquitto:
    label: Mosquitto
    aliases: [mosquitto]
    properties:
      listener: {label: Mosquitto listener, type: integer, words: [listener]}
      allow-anonymous: {label: Mosquitto allow anonymous, type: boolean, words: [allow anonymous, anonymous]}
      persistence: {label: Mosquitto persistence, type: boolean, words: [persistence]}
      persistence-location: {label: Mosquitto persistence location, type: text, words: [persistence location], values: {mosquitto-data: ["/mosquitto/data"]}}
      max-queued-messages: {label: Mosquitto max queued messages, type: integer, words: [max queued messages]}
      message-size-limit: {label: Mosquitto message size limit, type: size, unit: KB, words: [message size limit, size limit]}
      autosave-interval: {label: Mosquitto autosave interval, type: duration, unit: s, words: [autosave interval]}
  edge-nginx:
    label: Edge nginx
    aliases: [edge-nginx]
    properties:
      image: {label: Edge nginx image version, type: version, words: [image version, version]}
      client-max-body-size: {label: Edge nginx client max body size, type: size, unit: MB, words: [client max body size, body size]}
      proxy-read-timeout: {label: Edge nginx proxy read timeout, type: duration, unit: s, words: [proxy read timeout, read timeout]}
      worker-connections: {label: Edge nginx events worker connections, type: integer, words: [events worker connections, worker connections]}
      gzip: {label: Edge nginx http gzip, type: boolean, words: [http gzip, gzip]}
      server-tokens: {label: Edge nginx server tokens, type: boolean, words: [server tokens]}
      proxy-pass: {label: Edge nginx location proxy pass, type: text, words: [location proxy pass, proxy pass], values: {herd-app-8000: ["http://herd-app:8000", "herd-app:8000"]}}
      ssl-certificate: {label: Edge nginx ssl certificate, type: text, words: [ssl certificate], values: {etc-nginx-certs-fullchain-pem: ["/etc/nginx/certs/fullchain.pem"]}}
  prometheus:
    label: Prometheus
    aliases: [prometheus]
    properties:
      scrape-interval: {label: Prometheus global scrape interval, type: duration, unit: s, words: [global scrape interval, scrape interval]}
      evaluation-interval: {label: Prometheus global evaluation interval, type: duration, unit: s, words: [global evaluation interval, evaluation interval]}
      retention-time: {label: Prometheus storage tsdb retention time, type: duration, unit: d, words: [storage tsdb retention time, retention time]}
      enable-lifecycle: {label: Prometheus web enable lifecycle, type: boolean, words: [web enable lifecycle]}
      alertmanager-target: {label: Prometheus alerting alertmanagers targets, type: text, words: [alerting alertmanagers targets], values: {alertmanager-9093: ["alertmanager:9093"]}}
      cpus: {label: Prometheus deploy resources limits cpus, type: cpu, words: [deploy resources limits cpus, cpus]}
  grafana:
    label: Grafana
    aliases: [grafana]
    properties:
      image: {label: Grafana image version, type: version, words: [image version, version]}
      port: {label: Grafana ports, type: integer, words: [ports, port]}
      anonymous-enabled: {label: Grafana gf auth anonymous enabled, type: boolean, words: [gf auth anonymous enabled, anonymous]}
      admin-user: {label: Grafana gf security admin user, type: text, words: [gf security admin user, admin user], values: {farmops: [farmops], admin: [admin]}}
      smtp-enabled: {label: Grafana gf smtp enabled, type: boolean, words: [gf smtp enabled, smtp]}
      log-level: {label: Grafana gf log level, type: text, words: [gf log level, log level], values: {warn: [warn], info: [info], debug: [debug]}}
  telegraf:
    label: Telegraf
    aliases: [telegraf]
    properties:
      flush-interval: {label: Telegraf agent flush interval, type: duration, unit: s, words: [agent flush interval, flush interval]}
      metric-batch-size: {label: Telegraf agent metric batch size, type: integer, words: [agent metric batch size, batch size]}
      metric-buffer-limit: {label: Telegraf agent metric buffer limit, type: integer, words: [agent metric buffer limit, buffer limit]}
      network-mode: {label: Telegraf network mode, type: text, words: [network mode], values: {host: [host], bridge: [bridge]}}
      privileged: {label: Telegraf privileged, type: boolean, words: [privileged]}
      data-format: {label: Telegraf inputs mqtt consumer data format, type: text, words: [inputs mqtt consumer data format, data format], values: {json: [json], influx: [influx]}}
