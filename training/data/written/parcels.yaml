version: 1
systems:
  tracking:
    label: Tracking
    aliases: ["tracking", "tracking api"]
    properties:
      replicas: {label: "Tracking replicas", type: integer, words: ["replicas"]}
      cpu-request: {label: "Tracking cpu request", type: cpu, words: ["cpu request"]}
      cpu-limit: {label: "Tracking cpu limit", type: cpu, words: ["cpu limit"]}
      memory-request: {label: "Tracking memory request", type: size, unit: MB, words: ["memory request"]}
      memory-limit: {label: "Tracking memory limit", type: size, unit: MB, words: ["memory limit"]}
      http-port: {label: "Tracking http port", type: integer, words: ["http port", "port"]}
      grpc-port: {label: "Tracking grpc port", type: integer, words: ["grpc port"]}
      liveness-probe-period: {label: "Tracking liveness probe period", type: duration, unit: s, words: ["liveness probe period", "liveness period"]}
      liveness-probe-initial-delay: {label: "Tracking liveness probe initial delay", type: duration, unit: s, words: ["liveness probe initial delay", "liveness delay"]}
      readiness-probe-period: {label: "Tracking readiness probe period", type: duration, unit: s, words: ["readiness probe period", "readiness period"]}
      image-pull-policy: {label: "Tracking image pull policy", type: text, words: ["image pull policy", "pull policy"], values: {"always": ["always"], "ifnotpresent": ["ifnotpresent", "if not present"], "never": ["never"]}}
      log-level: {label: "Tracking log level", type: text, words: ["log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn", "warning"], "error": ["error"]}}
      tracing-enabled: {label: "Tracking tracing enabled", type: boolean, words: ["tracing enabled", "tracing"]}
      read-only-root-filesystem: {label: "Tracking read only root filesystem", type: boolean, words: ["read only root filesystem"]}
  dispatcher:
    label: Dispatcher
    aliases: ["dispatcher"]
    properties:
      min-replicas: {label: "Dispatcher min replicas", type: integer, words: ["min replicas"]}
      max-replicas: {label: "Dispatcher max replicas", type: integer, words: ["max replicas"]}
      target-cpu-utilization: {label: "Dispatcher target cpu utilization", type: integer, words: ["target cpu utilization", "cpu target"]}
      cpu-request: {label: "Dispatcher cpu request", type: cpu, words: ["cpu request"]}
      cpu-limit: {label: "Dispatcher cpu limit", type: cpu, words: ["cpu limit"]}
      memory-limit: {label: "Dispatcher memory limit", type: size, unit: MB, words: ["memory limit"]}
      termination-grace-period: {label: "Dispatcher termination grace period", type: duration, unit: s, words: ["termination grace period", "grace period"]}
      assignment-timeout: {label: "Dispatcher assignment timeout", type: duration, unit: s, words: ["assignment timeout"]}
      surge-multiplier: {label: "Dispatcher surge multiplier", type: number, words: ["surge multiplier"]}
      auto-reassign: {label: "Dispatcher auto reassign", type: boolean, words: ["auto reassign"]}
      dry-run: {label: "Dispatcher dry run", type: boolean, words: ["dry run"]}
      image-tag: {label: "Dispatcher image tag", type: version, words: ["image tag", "version"]}
  labelgen:
    label: Labelgen
    aliases: ["labelgen"]
    properties:
      replicas: {label: "Labelgen replicas", type: integer, words: ["replicas"]}
      memory-request: {label: "Labelgen memory request", type: size, unit: MB, words: ["memory request"]}
      memory-limit: {label: "Labelgen memory limit", type: size, unit: MB, words: ["memory limit"]}
      port: {label: "Labelgen port", type: integer, words: ["port"]}
      liveness-probe-timeout: {label: "Labelgen liveness probe timeout", type: duration, unit: s, words: ["liveness probe timeout", "liveness timeout"]}
      liveness-probe-failure-threshold: {label: "Labelgen liveness probe failure threshold", type: integer, words: ["liveness probe failure threshold", "liveness failures"]}
      readiness-probe-timeout: {label: "Labelgen readiness probe timeout", type: duration, unit: s, words: ["readiness probe timeout", "readiness timeout"]}
      readiness-probe-failure-threshold: {label: "Labelgen readiness probe failure threshold", type: integer, words: ["readiness probe failure threshold", "readiness failures"]}
      output-format: {label: "Labelgen output format", type: text, words: ["output format", "format"], values: {"pdf": ["pdf"], "zpl": ["zpl"], "png": ["png"]}}
      run-as-non-root: {label: "Labelgen run as non root", type: boolean, words: ["run as non root"]}
      allow-privilege-escalation: {label: "Labelgen allow privilege escalation", type: boolean, words: ["allow privilege escalation"]}
      run-as-user: {label: "Labelgen run as user", type: integer, words: ["run as user", "uid"]}
  gateway:
    label: Gateway
    aliases: ["gateway"]
    properties:
      service-type: {label: "Gateway service type", type: text, words: ["service type"], values: {"clusterip": ["clusterip", "cluster ip"], "nodeport": ["nodeport", "node port"], "loadbalancer": ["loadbalancer", "load balancer"]}}
      http-port: {label: "Gateway http port", type: integer, words: ["http port"]}
      https-port: {label: "Gateway https port", type: integer, words: ["https port"]}
      admin-port: {label: "Gateway admin port", type: integer, words: ["admin port"]}
      proxy-connect-timeout: {label: "Gateway proxy connect timeout", type: duration, unit: s, words: ["proxy connect timeout", "connect timeout"]}
      proxy-read-timeout: {label: "Gateway proxy read timeout", type: duration, unit: s, words: ["proxy read timeout", "read timeout"]}
      proxy-body-size: {label: "Gateway proxy body size", type: size, unit: MB, words: ["proxy body size", "body size"]}
      limit-rps: {label: "Gateway limit rps", type: integer, words: ["limit rps", "rps"]}
      ssl-redirect: {label: "Gateway ssl redirect", type: boolean, words: ["ssl redirect"]}
      enable-cors: {label: "Gateway enable cors", type: boolean, words: ["enable cors", "cors"]}
      backend-protocol: {label: "Gateway backend protocol", type: text, words: ["backend protocol", "protocol"], values: {"http": ["http"], "https": ["https"], "grpc": ["grpc"]}}
      pdb-min-available: {label: "Gateway pdb min available", type: integer, words: ["pdb min available", "min available"]}
  postgres:
    label: Postgres
    aliases: ["postgres"]
    properties:
      image-tag: {label: "Postgres image tag", type: version, words: ["image tag", "version"]}
      port: {label: "Postgres port", type: integer, words: ["port"]}
      max-connections: {label: "Postgres max connections", type: integer, words: ["max connections"]}
      shared-buffers: {label: "Postgres shared buffers", type: size, unit: MB, words: ["shared buffers"]}
      memory-limit: {label: "Postgres memory limit", type: size, unit: GB, words: ["memory limit"]}
      storage-request: {label: "Postgres storage request", type: size, unit: GB, words: ["storage request", "storage"]}
      storage-class: {label: "Postgres storage class", type: text, words: ["storage class"], values: {"gp3": ["gp3"], "io2": ["io2"], "standard": ["standard"]}}
      access-mode: {label: "Postgres access mode", type: text, words: ["access mode"], values: {"readwriteonce": ["readwriteonce", "rwo"], "readwritemany": ["readwritemany", "rwx"], "readonlymany": ["readonlymany", "rox"]}}
      statement-timeout: {label: "Postgres statement timeout", type: duration, unit: s, words: ["statement timeout"]}
      lock-timeout: {label: "Postgres lock timeout", type: duration, unit: s, words: ["lock timeout"]}
      ssl: {label: "Postgres ssl", type: boolean, words: ["ssl", "tls"]}
      archive-mode: {label: "Postgres archive mode", type: boolean, words: ["archive mode"]}
  redis:
    label: Redis
    aliases: ["redis"]
    properties:
      image-tag: {label: "Redis image tag", type: version, words: ["image tag", "version"]}
      port: {label: "Redis port", type: integer, words: ["port"]}
      sentinel-port: {label: "Redis sentinel port", type: integer, words: ["sentinel port"]}
      maxmemory: {label: "Redis maxmemory", type: size, unit: MB, words: ["maxmemory", "max memory"]}
      memory-limit: {label: "Redis memory limit", type: size, unit: MB, words: ["memory limit"]}
      maxmemory-policy: {label: "Redis maxmemory policy", type: text, words: ["maxmemory policy", "policy"], values: {"allkeys-lru": ["allkeys-lru"], "volatile-ttl": ["volatile-ttl"], "noeviction": ["noeviction"]}}
      appendonly: {label: "Redis appendonly", type: boolean, words: ["appendonly", "aof"]}
      auth-enabled: {label: "Redis auth enabled", type: boolean, words: ["auth enabled", "auth"]}
      readiness-probe-initial-delay: {label: "Redis readiness probe initial delay", type: duration, unit: s, words: ["readiness probe initial delay", "readiness delay"]}
      readiness-probe-period: {label: "Redis readiness probe period", type: duration, unit: s, words: ["readiness probe period", "readiness period"]}
  notifier:
    label: Notifier
    aliases: ["notifier"]
    properties:
      replicas: {label: "Notifier replicas", type: integer, words: ["replicas"]}
      smtp-port: {label: "Notifier smtp port", type: integer, words: ["smtp port"]}
      http-port: {label: "Notifier http port", type: integer, words: ["http port"]}
      smtp-timeout: {label: "Notifier smtp timeout", type: duration, unit: s, words: ["smtp timeout"]}
      webhook-timeout: {label: "Notifier webhook timeout", type: duration, unit: s, words: ["webhook timeout"]}
      max-retries: {label: "Notifier max retries", type: integer, words: ["max retries", "retries"]}
      retry-backoff: {label: "Notifier retry backoff", type: duration, unit: s, words: ["retry backoff", "backoff"]}
      sms-enabled: {label: "Notifier sms enabled", type: boolean, words: ["sms enabled", "sms"]}
      push-enabled: {label: "Notifier push enabled", type: boolean, words: ["push enabled", "push"]}
      smtp-verify-tls: {label: "Notifier smtp verify tls", type: boolean, words: ["smtp verify tls", "verify tls"]}
      log-level: {label: "Notifier log level", type: text, words: ["log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn", "warning"], "error": ["error"]}}
  invoicer:
    label: Invoicer
    aliases: ["invoicer", "invoicer cronjob"]
    properties:
      backoff-limit: {label: "Invoicer backoff limit", type: integer, words: ["backoff limit"]}
      active-deadline: {label: "Invoicer active deadline", type: duration, unit: s, words: ["active deadline"]}
      starting-deadline: {label: "Invoicer starting deadline", type: duration, unit: s, words: ["starting deadline"]}
      successful-jobs-history-limit: {label: "Invoicer successful jobs history limit", type: integer, words: ["successful jobs history limit"]}
      failed-jobs-history-limit: {label: "Invoicer failed jobs history limit", type: integer, words: ["failed jobs history limit"]}
      concurrency-policy: {label: "Invoicer concurrency policy", type: text, words: ["concurrency policy"], values: {"allow": ["allow"], "forbid": ["forbid"], "replace": ["replace"]}}
      restart-policy: {label: "Invoicer restart policy", type: text, words: ["restart policy"], values: {"never": ["never"], "onfailure": ["onfailure", "on failure"]}}
      suspend: {label: "Invoicer suspend", type: boolean, words: ["suspend"]}
      cpu-limit: {label: "Invoicer cpu limit", type: cpu, words: ["cpu limit"]}
      memory-limit: {label: "Invoicer memory limit", type: size, unit: MB, words: ["memory limit"]}
  geocoder:
    label: Geocoder
    aliases: ["geocoder"]
    properties:
      replicas: {label: "Geocoder replicas", type: integer, words: ["replicas"]}
      cpu-request: {label: "Geocoder cpu request", type: cpu, words: ["cpu request"]}
      cpu-limit: {label: "Geocoder cpu limit", type: cpu, words: ["cpu limit"]}
      cache-ttl: {label: "Geocoder cache ttl", type: duration, unit: h, words: ["cache ttl", "ttl"]}
      cache-enabled: {label: "Geocoder cache enabled", type: boolean, words: ["cache enabled", "cache"]}
      min-confidence: {label: "Geocoder min confidence", type: number, words: ["min confidence", "confidence"]}
      rolling-update-max-surge: {label: "Geocoder rolling update max surge", type: integer, words: ["rolling update max surge", "max surge"]}
      rolling-update-max-unavailable: {label: "Geocoder rolling update max unavailable", type: integer, words: ["rolling update max unavailable", "max unavailable"]}
      strategy-type: {label: "Geocoder strategy type", type: text, words: ["strategy type", "strategy"], values: {"rollingupdate": ["rollingupdate", "rolling update"], "recreate": ["recreate"]}}
      automount-service-account-token: {label: "Geocoder automount service account token", type: boolean, words: ["automount service account token", "automount"]}
      image-tag: {label: "Geocoder image tag", type: version, words: ["image tag", "version"]}
