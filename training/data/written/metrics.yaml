version: 1
systems:
  prometheus:
    label: Prometheus
    aliases: ["prometheus", "prom"]
    properties:
      image-tag: {label: "Prometheus image tag", type: version, words: ["image tag", "version"]}
      port: {label: "Prometheus port", type: integer, words: ["port"]}
      storage-tsdb-retention-time: {label: "Prometheus storage tsdb retention time", type: duration, unit: d, words: ["storage tsdb retention time", "retention time"]}
      storage-tsdb-retention-size: {label: "Prometheus storage tsdb retention size", type: size, unit: GB, words: ["storage tsdb retention size", "retention size"]}
      scrape-interval: {label: "Prometheus scrape interval", type: duration, unit: s, words: ["scrape interval"]}
      scrape-timeout: {label: "Prometheus scrape timeout", type: duration, unit: s, words: ["scrape timeout"]}
      evaluation-interval: {label: "Prometheus evaluation interval", type: duration, unit: s, words: ["evaluation interval"]}
      query-timeout: {label: "Prometheus query timeout", type: duration, unit: s, words: ["query timeout"]}
      query-max-concurrency: {label: "Prometheus query max concurrency", type: integer, words: ["query max concurrency", "max concurrency"]}
      web-enable-lifecycle: {label: "Prometheus web enable lifecycle", type: boolean, words: ["web enable lifecycle", "lifecycle"]}
      web-enable-admin-api: {label: "Prometheus web enable admin api", type: boolean, words: ["web enable admin api", "admin api"]}
      mem-limit: {label: "Prometheus mem limit", type: size, unit: GB, words: ["mem limit", "memory limit"]}
      log-level: {label: "Prometheus log level", type: text, words: ["log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn", "warning"], "error": ["error"]}}
  grafana:
    label: Grafana
    aliases: ["grafana"]
    properties:
      image-tag: {label: "Grafana image tag", type: version, words: ["image tag", "version"]}
      http-port: {label: "Grafana http port", type: integer, words: ["http port", "port"]}
      smtp-port: {label: "Grafana smtp port", type: integer, words: ["smtp port"]}
      auth-anonymous-enabled: {label: "Grafana auth anonymous enabled", type: boolean, words: ["auth anonymous enabled", "anonymous"]}
      users-allow-sign-up: {label: "Grafana users allow sign up", type: boolean, words: ["users allow sign up", "sign up"]}
      smtp-skip-verify: {label: "Grafana smtp skip verify", type: boolean, words: ["smtp skip verify", "skip verify"]}
      auto-assign-org-role: {label: "Grafana auto assign org role", type: text, words: ["auto assign org role", "org role"], values: {"viewer": ["viewer"], "editor": ["editor"], "admin": ["admin"]}}
      database-type: {label: "Grafana database type", type: text, words: ["database type", "database"], values: {"sqlite3": ["sqlite3", "sqlite"], "postgres": ["postgres"], "mysql": ["mysql"]}}
      dataproxy-timeout: {label: "Grafana dataproxy timeout", type: duration, unit: s, words: ["dataproxy timeout"]}
      min-refresh-interval: {label: "Grafana min refresh interval", type: duration, unit: s, words: ["min refresh interval", "min refresh"]}
      healthcheck-interval: {label: "Grafana healthcheck interval", type: duration, unit: s, words: ["healthcheck interval"]}
      healthcheck-retries: {label: "Grafana healthcheck retries", type: integer, words: ["healthcheck retries"]}
  loki:
    label: Loki
    aliases: ["loki"]
    properties:
      http-listen-port: {label: "Loki http listen port", type: integer, words: ["http listen port", "http port"]}
      grpc-listen-port: {label: "Loki grpc listen port", type: integer, words: ["grpc listen port", "grpc port"]}
      auth-enabled: {label: "Loki auth enabled", type: boolean, words: ["auth enabled", "auth"]}
      retention-period: {label: "Loki retention period", type: duration, unit: d, words: ["retention period", "retention"]}
      ingestion-rate: {label: "Loki ingestion rate", type: size, unit: MB, words: ["ingestion rate"]}
      ingestion-burst-size: {label: "Loki ingestion burst size", type: size, unit: MB, words: ["ingestion burst size", "burst"]}
      max-entries-limit: {label: "Loki max entries limit", type: integer, words: ["max entries limit", "max entries"]}
      object-store: {label: "Loki object store", type: text, words: ["object store", "store"], values: {"s3": ["s3"], "filesystem": ["filesystem"], "gcs": ["gcs"]}}
      mem-limit: {label: "Loki mem limit", type: size, unit: GB, words: ["mem limit", "memory limit"]}
      mem-reservation: {label: "Loki mem reservation", type: size, unit: GB, words: ["mem reservation", "memory reservation"]}
      cpus: {label: "Loki cpus", type: cpu, words: ["cpus", "cpu"]}
  alertmanager:
    label: Alertmanager
    aliases: ["alertmanager"]
    properties:
      web-port: {label: "Alertmanager web port", type: integer, words: ["web port", "port"]}
      cluster-port: {label: "Alertmanager cluster port", type: integer, words: ["cluster port"]}
      group-wait: {label: "Alertmanager group wait", type: duration, unit: s, words: ["group wait"]}
      group-interval: {label: "Alertmanager group interval", type: duration, unit: min, words: ["group interval"]}
      repeat-interval: {label: "Alertmanager repeat interval", type: duration, unit: h, words: ["repeat interval"]}
      resolve-timeout: {label: "Alertmanager resolve timeout", type: duration, unit: min, words: ["resolve timeout"]}
      smtp-require-tls: {label: "Alertmanager smtp require tls", type: boolean, words: ["smtp require tls", "require tls"]}
      send-resolved: {label: "Alertmanager send resolved", type: boolean, words: ["send resolved"]}
      restart: {label: "Alertmanager restart", type: text, words: ["restart", "restart policy"], values: {"always": ["always"], "unless-stopped": ["unless-stopped"], "on-failure": ["on-failure"]}}
  clickhouse:
    label: Clickhouse
    aliases: ["clickhouse"]
    properties:
      image-tag: {label: "Clickhouse image tag", type: version, words: ["image tag", "version"]}
      http-port: {label: "Clickhouse http port", type: integer, words: ["http port"]}
      tcp-port: {label: "Clickhouse tcp port", type: integer, words: ["tcp port", "native port"]}
      cpus-limit: {label: "Clickhouse cpus limit", type: cpu, words: ["cpus limit", "cpu limit"]}
      cpus-reservation: {label: "Clickhouse cpus reservation", type: cpu, words: ["cpus reservation", "cpu reservation"]}
      memory-limit: {label: "Clickhouse memory limit", type: size, unit: GB, words: ["memory limit"]}
      ulimits-nofile-soft: {label: "Clickhouse ulimits nofile soft", type: integer, words: ["ulimits nofile soft", "soft nofile"]}
      ulimits-nofile-hard: {label: "Clickhouse ulimits nofile hard", type: integer, words: ["ulimits nofile hard", "hard nofile"]}
      healthcheck-interval: {label: "Clickhouse healthcheck interval", type: duration, unit: s, words: ["healthcheck interval"]}
      healthcheck-timeout: {label: "Clickhouse healthcheck timeout", type: duration, unit: s, words: ["healthcheck timeout"]}
      healthcheck-start-period: {label: "Clickhouse healthcheck start period", type: duration, unit: s, words: ["healthcheck start period", "start period"]}
      healthcheck-retries: {label: "Clickhouse healthcheck retries", type: integer, words: ["healthcheck retries"]}
      default-access-management: {label: "Clickhouse default access management", type: boolean, words: ["default access management", "access management"]}
  kafka:
    label: Kafka
    aliases: ["kafka"]
    properties:
      image-tag: {label: "Kafka image tag", type: version, words: ["image tag", "version"]}
      broker-port: {label: "Kafka broker port", type: integer, words: ["broker port"]}
      controller-port: {label: "Kafka controller port", type: integer, words: ["controller port"]}
      num-partitions: {label: "Kafka num partitions", type: integer, words: ["num partitions", "partitions"]}
      default-replication-factor: {label: "Kafka default replication factor", type: integer, words: ["default replication factor", "replication factor"]}
      min-insync-replicas: {label: "Kafka min insync replicas", type: integer, words: ["min insync replicas", "min isr"]}
      log-retention: {label: "Kafka log retention", type: duration, unit: h, words: ["log retention", "retention"]}
      message-max-bytes: {label: "Kafka message max bytes", type: size, unit: MB, words: ["message max bytes", "message size"]}
      auto-create-topics-enable: {label: "Kafka auto create topics enable", type: boolean, words: ["auto create topics enable", "auto create topics"]}
      delete-topic-enable: {label: "Kafka delete topic enable", type: boolean, words: ["delete topic enable", "delete topic"]}
      compression-type: {label: "Kafka compression type", type: text, words: ["compression type", "compression"], values: {"zstd": ["zstd"], "lz4": ["lz4"], "snappy": ["snappy"], "gzip": ["gzip"]}}
      security-protocol: {label: "Kafka security protocol", type: text, words: ["security protocol", "protocol"], values: {"plaintext": ["plaintext"], "ssl": ["ssl"], "sasl_ssl": ["sasl_ssl", "sasl ssl"]}}
      stop-grace-period: {label: "Kafka stop grace period", type: duration, unit: s, words: ["stop grace period", "grace period"]}
  collector:
    label: Collector
    aliases: ["collector", "otel collector", "otel"]
    properties:
      otlp-grpc-port: {label: "Collector otlp grpc port", type: integer, words: ["otlp grpc port", "grpc port"]}
      otlp-http-port: {label: "Collector otlp http port", type: integer, words: ["otlp http port", "http port"]}
      deploy-replicas: {label: "Collector deploy replicas", type: integer, words: ["deploy replicas", "replicas"]}
      batch-timeout: {label: "Collector batch timeout", type: duration, unit: s, words: ["batch timeout"]}
      batch-send-size: {label: "Collector batch send size", type: integer, words: ["batch send size", "batch size"]}
      memory-limiter-limit: {label: "Collector memory limiter limit", type: size, unit: MB, words: ["memory limiter limit", "memory limit"]}
      memory-limiter-spike-limit: {label: "Collector memory limiter spike limit", type: size, unit: MB, words: ["memory limiter spike limit", "spike limit"]}
      sampling-ratio: {label: "Collector sampling ratio", type: number, words: ["sampling ratio", "sampling"]}
      exporter-tls-insecure: {label: "Collector exporter tls insecure", type: boolean, words: ["exporter tls insecure", "insecure"]}
      retry-on-failure: {label: "Collector retry on failure", type: boolean, words: ["retry on failure", "retry"]}
  traefik:
    label: Traefik
    aliases: ["traefik"]
    properties:
      image-tag: {label: "Traefik image tag", type: version, words: ["image tag", "version"]}
      web-port: {label: "Traefik web port", type: integer, words: ["web port"]}
      websecure-port: {label: "Traefik websecure port", type: integer, words: ["websecure port"]}
      api-dashboard: {label: "Traefik api dashboard", type: boolean, words: ["api dashboard", "dashboard"]}
      accesslog: {label: "Traefik accesslog", type: boolean, words: ["accesslog", "access log"]}
      docker-exposed-by-default: {label: "Traefik docker exposed by default", type: boolean, words: ["docker exposed by default", "exposed by default"]}
      read-timeout: {label: "Traefik read timeout", type: duration, unit: s, words: ["read timeout"]}
      idle-timeout: {label: "Traefik idle timeout", type: duration, unit: s, words: ["idle timeout"]}
      log-level: {label: "Traefik log level", type: text, words: ["log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn", "warning"], "error": ["error"]}}
      logging-max-size: {label: "Traefik logging max size", type: size, unit: MB, words: ["logging max size"]}
      logging-max-file: {label: "Traefik logging max file", type: integer, words: ["logging max file"]}
  cadvisor:
    label: Cadvisor
    aliases: ["cadvisor"]
    properties:
      port: {label: "Cadvisor port", type: integer, words: ["port"]}
      privileged: {label: "Cadvisor privileged", type: boolean, words: ["privileged"]}
      docker-only: {label: "Cadvisor docker only", type: boolean, words: ["docker only"]}
      housekeeping-interval: {label: "Cadvisor housekeeping interval", type: duration, unit: s, words: ["housekeeping interval", "housekeeping"]}
      storage-duration: {label: "Cadvisor storage duration", type: duration, unit: min, words: ["storage duration"]}
      cpus: {label: "Cadvisor cpus", type: cpu, words: ["cpus", "cpu"]}
      mem-limit: {label: "Cadvisor mem limit", type: size, unit: MB, words: ["mem limit", "memory limit"]}
      network-mode: {label: "Cadvisor network mode", type: text, words: ["network mode", "network"], values: {"host": ["host"], "bridge": ["bridge"]}}
      logging-driver: {label: "Cadvisor logging driver", type: text, words: ["logging driver"], values: {"json-file": ["json-file"], "journald": ["journald"], "local": ["local"]}}
