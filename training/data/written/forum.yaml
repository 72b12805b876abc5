version: 1
systems:
  web:
    label: Web
    aliases: ["web", "web app"]
    properties:
      replica-count: {label: "Web replica count", type: integer, words: ["replica count", "replicas"]}
      cpu-request: {label: "Web cpu request", type: cpu, words: ["cpu request"]}
      cpu-limit: {label: "Web cpu limit", type: cpu, words: ["cpu limit"]}
      memory-request: {label: "Web memory request", type: size, unit: MB, words: ["memory request"]}
      memory-limit: {label: "Web memory limit", type: size, unit: MB, words: ["memory limit"]}
      service-port: {label: "Web service port", type: integer, words: ["service port", "port"]}
      smtp-port: {label: "Web smtp port", type: integer, words: ["smtp port"]}
      service-type: {label: "Web service type", type: text, words: ["service type"], values: {"clusterip": ["clusterip", "cluster ip"], "nodeport": ["nodeport", "node port"], "loadbalancer": ["loadbalancer", "load balancer"]}}
      liveness-probe-initial-delay: {label: "Web liveness probe initial delay", type: duration, unit: s, words: ["liveness probe initial delay", "liveness delay"]}
      readiness-probe-initial-delay: {label: "Web readiness probe initial delay", type: duration, unit: s, words: ["readiness probe initial delay", "readiness delay"]}
      allow-signups: {label: "Web allow signups", type: boolean, words: ["allow signups", "signups"]}
      login-required: {label: "Web login required", type: boolean, words: ["login required"]}
      maintenance-mode: {label: "Web maintenance mode", type: boolean, words: ["maintenance mode", "maintenance"]}
      image-tag: {label: "Web image tag", type: version, words: ["image tag", "version"]}
  worker:
    label: Worker
    aliases: ["worker", "workers"]
    properties:
      autoscaling-enabled: {label: "Worker autoscaling enabled", type: boolean, words: ["autoscaling enabled", "autoscaling"]}
      autoscaling-min-replicas: {label: "Worker autoscaling min replicas", type: integer, words: ["autoscaling min replicas", "min replicas"]}
      autoscaling-max-replicas: {label: "Worker autoscaling max replicas", type: integer, words: ["autoscaling max replicas", "max replicas"]}
      concurrency: {label: "Worker concurrency", type: integer, words: ["concurrency"]}
      cpu-request: {label: "Worker cpu request", type: cpu, words: ["cpu request"]}
      cpu-limit: {label: "Worker cpu limit", type: cpu, words: ["cpu limit"]}
      memory-limit: {label: "Worker memory limit", type: size, unit: MB, words: ["memory limit"]}
      job-timeout: {label: "Worker job timeout", type: duration, unit: s, words: ["job timeout"]}
      shutdown-timeout: {label: "Worker shutdown timeout", type: duration, unit: s, words: ["shutdown timeout"]}
      log-level: {label: "Worker log level", type: text, words: ["log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn", "warning"], "error": ["error"]}}
      image-pull-policy: {label: "Worker image pull policy", type: text, words: ["image pull policy", "pull policy"], values: {"always": ["always"], "ifnotpresent": ["ifnotpresent", "if not present"], "never": ["never"]}}
  mailer:
    label: Mailer
    aliases: ["mailer"]
    properties:
      smtp-port: {label: "Mailer smtp port", type: integer, words: ["smtp port"]}
      pop3-port: {label: "Mailer pop3 port", type: integer, words: ["pop3 port"]}
      smtp-authentication: {label: "Mailer smtp authentication", type: text, words: ["smtp authentication", "auth"], values: {"plain": ["plain"], "login": ["login"], "cram-md5": ["cram-md5"]}}
      smtp-starttls: {label: "Mailer smtp starttls", type: boolean, words: ["smtp starttls", "starttls"]}
      smtp-verify-certificate: {label: "Mailer smtp verify certificate", type: boolean, words: ["smtp verify certificate", "verify certificate"]}
      smtp-open-timeout: {label: "Mailer smtp open timeout", type: duration, unit: s, words: ["smtp open timeout", "open timeout"]}
      smtp-read-timeout: {label: "Mailer smtp read timeout", type: duration, unit: s, words: ["smtp read timeout", "read timeout"]}
      pop3-polling-period: {label: "Mailer pop3 polling period", type: duration, unit: min, words: ["pop3 polling period", "polling period"]}
      digest-enabled: {label: "Mailer digest enabled", type: boolean, words: ["digest enabled", "digest"]}
      batch-size: {label: "Mailer batch size", type: integer, words: ["batch size"]}
  postgresql:
    label: Postgresql
    aliases: ["postgresql", "postgres"]
    properties:
      image-tag: {label: "Postgresql image tag", type: version, words: ["image tag", "version"]}
      architecture: {label: "Postgresql architecture", type: text, words: ["architecture"], values: {"standalone": ["standalone"], "replication": ["replication"]}}
      read-replicas-count: {label: "Postgresql read replicas count", type: integer, words: ["read replicas count", "read replicas"]}
      max-connections: {label: "Postgresql max connections", type: integer, words: ["max connections"]}
      primary-persistence-size: {label: "Postgresql primary persistence size", type: size, unit: GB, words: ["primary persistence size", "persistence size"]}
      primary-storage-class: {label: "Postgresql primary storage class", type: text, words: ["primary storage class", "storage class"], values: {"premium-rwo": ["premium-rwo"], "standard-rwo": ["standard-rwo"], "local-path": ["local-path"]}}
      primary-memory-request: {label: "Postgresql primary memory request", type: size, unit: GB, words: ["primary memory request", "memory request"]}
      primary-memory-limit: {label: "Postgresql primary memory limit", type: size, unit: GB, words: ["primary memory limit", "memory limit"]}
      service-port: {label: "Postgresql service port", type: integer, words: ["service port", "port"]}
      metrics-enabled: {label: "Postgresql metrics enabled", type: boolean, words: ["metrics enabled", "metrics"]}
      backup-enabled: {label: "Postgresql backup enabled", type: boolean, words: ["backup enabled", "backup"]}
      backup-retention: {label: "Postgresql backup retention", type: duration, unit: d, words: ["backup retention", "retention"]}
  redis:
    label: Redis
    aliases: ["redis"]
    properties:
      architecture: {label: "Redis architecture", type: text, words: ["architecture"], values: {"standalone": ["standalone"], "replication": ["replication"]}}
      auth-enabled: {label: "Redis auth enabled", type: boolean, words: ["auth enabled", "auth"]}
      sentinel-enabled: {label: "Redis sentinel enabled", type: boolean, words: ["sentinel enabled", "sentinel"]}
      master-persistence-enabled: {label: "Redis master persistence enabled", type: boolean, words: ["master persistence enabled", "persistence"]}
      replica-count: {label: "Redis replica count", type: integer, words: ["replica count", "replicas"]}
      master-memory-limit: {label: "Redis master memory limit", type: size, unit: MB, words: ["master memory limit", "memory limit"]}
      liveness-probe-period: {label: "Redis liveness probe period", type: duration, unit: s, words: ["liveness probe period", "liveness period"]}
      liveness-probe-timeout: {label: "Redis liveness probe timeout", type: duration, unit: s, words: ["liveness probe timeout", "liveness timeout"]}
      liveness-probe-failure-threshold: {label: "Redis liveness probe failure threshold", type: integer, words: ["liveness probe failure threshold", "liveness failures"]}
      readiness-probe-failure-threshold: {label: "Redis readiness probe failure threshold", type: integer, words: ["readiness probe failure threshold", "readiness failures"]}
  elasticsearch:
    label: Elasticsearch
    aliases: ["elasticsearch", "elastic"]
    properties:
      image-tag: {label: "Elasticsearch image tag", type: version, words: ["image tag", "version"]}
      master-replica-count: {label: "Elasticsearch master replica count", type: integer, words: ["master replica count", "masters"]}
      data-replica-count: {label: "Elasticsearch data replica count", type: integer, words: ["data replica count", "data replicas"]}
      data-heap-size: {label: "Elasticsearch data heap size", type: size, unit: GB, words: ["data heap size", "heap"]}
      data-memory-limit: {label: "Elasticsearch data memory limit", type: size, unit: GB, words: ["data memory limit", "memory limit"]}
      data-persistence-size: {label: "Elasticsearch data persistence size", type: size, unit: GB, words: ["data persistence size", "persistence size"]}
      rest-port: {label: "Elasticsearch rest port", type: integer, words: ["rest port"]}
      transport-port: {label: "Elasticsearch transport port", type: integer, words: ["transport port"]}
      security-enabled: {label: "Elasticsearch security enabled", type: boolean, words: ["security enabled", "security"]}
      refresh-interval: {label: "Elasticsearch refresh interval", type: duration, unit: s, words: ["refresh interval", "refresh"]}
  uploads:
    label: Uploads
    aliases: ["uploads", "uploads service"]
    properties:
      max-image-size: {label: "Uploads max image size", type: size, unit: MB, words: ["max image size"]}
      max-attachment-size: {label: "Uploads max attachment size", type: size, unit: MB, words: ["max attachment size"]}
      jpeg-quality: {label: "Uploads jpeg quality", type: number, words: ["jpeg quality", "quality"]}
      strip-exif: {label: "Uploads strip exif", type: boolean, words: ["strip exif", "exif"]}
      virus-scan-enabled: {label: "Uploads virus scan enabled", type: boolean, words: ["virus scan enabled", "virus scan"]}
      storage-backend: {label: "Uploads storage backend", type: text, words: ["storage backend", "backend"], values: {"s3": ["s3"], "gcs": ["gcs"], "filesystem": ["filesystem"]}}
      persistence-access-mode: {label: "Uploads persistence access mode", type: text, words: ["persistence access mode", "access mode"], values: {"readwriteonce": ["readwriteonce", "rwo"], "readwritemany": ["readwritemany", "rwx"]}}
      signed-url-expiry: {label: "Uploads signed url expiry", type: duration, unit: min, words: ["signed url expiry", "url expiry"]}
      orphan-grace-period: {label: "Uploads orphan grace period", type: duration, unit: h, words: ["orphan grace period", "grace period"]}
  ingress:
    label: Ingress
    aliases: ["ingress"]
    properties:
      class-name: {label: "Ingress class name", type: text, words: ["class name", "class"], values: {"nginx": ["nginx"], "traefik": ["traefik"], "haproxy": ["haproxy"]}}
      tls-enabled: {label: "Ingress tls enabled", type: boolean, words: ["tls enabled", "tls"]}
      force-ssl-redirect: {label: "Ingress force ssl redirect", type: boolean, words: ["force ssl redirect", "ssl redirect"]}
      proxy-body-size: {label: "Ingress proxy body size", type: size, unit: MB, words: ["proxy body size", "body size"]}
      proxy-read-timeout: {label: "Ingress proxy read timeout", type: duration, unit: s, words: ["proxy read timeout", "read timeout"]}
      proxy-send-timeout: {label: "Ingress proxy send timeout", type: duration, unit: s, words: ["proxy send timeout", "send timeout"]}
      limit-rpm: {label: "Ingress limit rpm", type: integer, words: ["limit rpm", "rpm"]}
      limit-connections: {label: "Ingress limit connections", type: integer, words: ["limit connections"]}
      session-affinity: {label: "Ingress session affinity", type: boolean, words: ["session affinity", "affinity"]}
  moderation:
    label: Moderation
    aliases: ["moderation", "modbot"]
    properties:
      spam-threshold: {label: "Moderation spam threshold", type: number, words: ["spam threshold"]}
      toxicity-threshold: {label: "Moderation toxicity threshold", type: number, words: ["toxicity threshold"]}
      min-post-length: {label: "Moderation min post length", type: integer, words: ["min post length"]}
      max-post-length: {label: "Moderation max post length", type: integer, words: ["max post length"]}
      flags-to-hide: {label: "Moderation flags to hide", type: integer, words: ["flags to hide", "flags"]}
      edit-window: {label: "Moderation edit window", type: duration, unit: min, words: ["edit window"]}
      silence-duration: {label: "Moderation silence duration", type: duration, unit: h, words: ["silence duration"]}
      approve-new-users: {label: "Moderation approve new users", type: boolean, words: ["approve new users"]}
      akismet-enabled: {label: "Moderation akismet enabled", type: boolean, words: ["akismet enabled", "akismet"]}
      mode: {label: "Moderation mode", type: text, words: ["mode"], values: {"enforce": ["enforce"], "shadow": ["shadow"], "manual": ["manual"]}}
