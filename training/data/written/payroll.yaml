version: 1
systems:
  gateway:
    label: "Gateway"
    aliases: ["gateway", "api gateway"]
    properties:
      ribbon-read-timeout: {label: "Gateway ribbon read timeout", type: duration, unit: ms, words: ["ribbon read timeout", "read timeout"]}
      ribbon-max-auto-retries: {label: "Gateway ribbon max auto retries", type: integer, words: ["ribbon max auto retries", "auto retries"]}
      ribbon-max-auto-retries-next-server: {label: "Gateway ribbon max auto retries next server", type: integer, words: ["ribbon max auto retries next server", "retries next server"]}
      ribbon-ok-to-retry-on-all-operations: {label: "Gateway ribbon ok to retry on all operations", type: boolean, words: ["ribbon ok to retry on all operations", "retry all operations"]}
      hystrix-sleep-window: {label: "Gateway hystrix sleep window", type: duration, unit: ms, words: ["hystrix sleep window", "sleep window"]}
      hystrix-error-threshold-percentage: {label: "Gateway hystrix error threshold percentage", type: number, words: ["hystrix error threshold percentage", "error threshold"]}
      server-port: {label: "Gateway server port", type: integer, words: ["server port", "port"]}
      server-compression-enabled: {label: "Gateway server compression enabled", type: boolean, words: ["server compression enabled", "compression"]}
      rate-limiter-replenish-rate: {label: "Gateway rate limiter replenish rate", type: integer, words: ["rate limiter replenish rate", "replenish rate"]}
      rate-limiter-burst-capacity: {label: "Gateway rate limiter burst capacity", type: integer, words: ["rate limiter burst capacity", "burst capacity"]}
      cors-allow-credentials: {label: "Gateway cors allow credentials", type: boolean, words: ["cors allow credentials", "allow credentials"]}
  payrun:
    label: "Payrun service"
    aliases: ["payrun service", "payrun"]
    properties:
      hikari-maximum-pool-size: {label: "Payrun service hikari maximum pool size", type: integer, words: ["hikari maximum pool size", "max pool size"]}
      hikari-minimum-idle: {label: "Payrun service hikari minimum idle", type: integer, words: ["hikari minimum idle", "min idle"]}
      hikari-connection-timeout: {label: "Payrun service hikari connection timeout", type: duration, unit: ms, words: ["hikari connection timeout", "connection timeout"]}
      hikari-idle-timeout: {label: "Payrun service hikari idle timeout", type: duration, unit: ms, words: ["hikari idle timeout", "idle timeout"]}
      hikari-max-lifetime: {label: "Payrun service hikari max lifetime", type: duration, unit: ms, words: ["hikari max lifetime", "max lifetime"]}
      jpa-show-sql: {label: "Payrun service jpa show sql", type: boolean, words: ["jpa show sql", "show sql"]}
      jpa-open-in-view: {label: "Payrun service jpa open in view", type: boolean, words: ["jpa open in view", "open in view"]}
      flyway-enabled: {label: "Payrun service flyway enabled", type: boolean, words: ["flyway enabled", "flyway"]}
      jpa-hibernate-ddl-auto: {label: "Payrun service jpa hibernate ddl auto", type: text, words: ["jpa hibernate ddl auto", "ddl auto"], values: {"validate": ["validate", "validates"], "update": ["update"], "create-drop": ["create-drop"]}}
      logging-level-root: {label: "Payrun service logging level root", type: text, words: ["logging level root", "log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn"], "error": ["error"]}}
      multipart-max-file-size: {label: "Payrun service multipart max file size", type: size, unit: MB, words: ["multipart max file size", "max file size"]}
      multipart-max-request-size: {label: "Payrun service multipart max request size", type: size, unit: MB, words: ["multipart max request size", "max request size"]}
  portal:
    label: "Employee portal"
    aliases: ["employee portal", "portal"]
    properties:
      session-timeout: {label: "Employee portal session timeout", type: duration, unit: min, words: ["session timeout"]}
      remember-me-validity: {label: "Employee portal remember me validity", type: duration, unit: d, words: ["remember me validity", "remember me"]}
      session-cookie-secure: {label: "Employee portal session cookie secure", type: boolean, words: ["session cookie secure", "secure cookie"]}
      session-cookie-http-only: {label: "Employee portal session cookie http only", type: boolean, words: ["session cookie http only", "http only"]}
      session-cookie-same-site: {label: "Employee portal session cookie same site", type: text, words: ["session cookie same site", "same site"], values: {"strict": ["strict"], "lax": ["lax"]}}
      session-store-type: {label: "Employee portal session store type", type: text, words: ["session store type", "session store"], values: {"redis": ["redis"], "jdbc": ["jdbc"]}}
      login-max-attempts: {label: "Employee portal login max attempts", type: integer, words: ["login max attempts", "max attempts"]}
      login-lockout-duration: {label: "Employee portal login lockout duration", type: duration, unit: min, words: ["login lockout duration", "lockout"]}
      thymeleaf-cache: {label: "Employee portal thymeleaf cache", type: boolean, words: ["thymeleaf cache", "template cache"]}
      signup-enabled: {label: "Employee portal signup enabled", type: boolean, words: ["signup enabled", "signup"]}
  ledger-consumer:
    label: "Ledger consumer"
    aliases: ["ledger consumer", "ledger listener"]
    properties:
      max-poll-records: {label: "Ledger consumer max poll records", type: integer, words: ["max poll records", "poll records"]}
      max-poll-interval: {label: "Ledger consumer max poll interval", type: duration, unit: ms, words: ["max poll interval", "poll interval"]}
      session-timeout: {label: "Ledger consumer session timeout", type: duration, unit: ms, words: ["session timeout"]}
      heartbeat-interval: {label: "Ledger consumer heartbeat interval", type: duration, unit: ms, words: ["heartbeat interval", "heartbeat"]}
      enable-auto-commit: {label: "Ledger consumer enable auto commit", type: boolean, words: ["enable auto commit", "auto commit"]}
      auto-offset-reset: {label: "Ledger consumer auto offset reset", type: text, words: ["auto offset reset", "offset reset"], values: {"earliest": ["earliest"], "latest": ["latest"]}}
      listener-concurrency: {label: "Ledger consumer listener concurrency", type: integer, words: ["listener concurrency", "concurrency"]}
      fetch-min-size: {label: "Ledger consumer fetch min size", type: size, unit: KB, words: ["fetch min size", "min fetch"]}
      security-protocol: {label: "Ledger consumer security protocol", type: text, words: ["security protocol", "protocol"], values: {"SASL_SSL": ["SASL_SSL", "sasl ssl"], "PLAINTEXT": ["PLAINTEXT", "plaintext"], "SASL_PLAINTEXT": ["SASL_PLAINTEXT", "sasl plaintext"]}}
  pgbouncer:
    label: "PgBouncer"
    aliases: ["pgbouncer", "bouncer", "pooler"]
    properties:
      pool-mode: {label: "PgBouncer pool mode", type: text, words: ["pool mode"], values: {"session": ["session"], "transaction": ["transaction"], "statement": ["statement"]}}
      max-client-conn: {label: "PgBouncer max client conn", type: integer, words: ["max client conn", "max clients"]}
      default-pool-size: {label: "PgBouncer default pool size", type: integer, words: ["default pool size", "pool size"]}
      min-pool-size: {label: "PgBouncer min pool size", type: integer, words: ["min pool size"]}
      reserve-pool-size: {label: "PgBouncer reserve pool size", type: integer, words: ["reserve pool size", "reserve pool"]}
      server-idle-timeout: {label: "PgBouncer server idle timeout", type: duration, unit: s, words: ["server idle timeout"]}
      query-wait-timeout: {label: "PgBouncer query wait timeout", type: duration, unit: s, words: ["query wait timeout", "wait timeout"]}
      listen-port: {label: "PgBouncer listen port", type: integer, words: ["listen port", "port"]}
      log-connections: {label: "PgBouncer log connections", type: boolean, words: ["log connections"]}
      log-disconnections: {label: "PgBouncer log disconnections", type: boolean, words: ["log disconnections"]}
      auth-type: {label: "PgBouncer auth type", type: text, words: ["auth type", "auth"], values: {"md5": ["md5"], "scram-sha-256": ["scram-sha-256", "scram"], "cert": ["cert"]}}
  timesheets:
    label: "Timesheets app"
    aliases: ["timesheets app", "timesheets"]
    properties:
      memory-limit: {label: "Timesheets app memory limit", type: size, unit: MB, words: ["memory limit", "memory"]}
      upload-max-filesize: {label: "Timesheets app upload max filesize", type: size, unit: MB, words: ["upload max filesize", "max upload"]}
      max-execution-time: {label: "Timesheets app max execution time", type: duration, unit: s, words: ["max execution time", "execution time"]}
      display-errors: {label: "Timesheets app display errors", type: boolean, words: ["display errors"]}
      opcache-enable: {label: "Timesheets app opcache enable", type: boolean, words: ["opcache enable", "opcache"]}
      pm-max-children: {label: "Timesheets app pm max children", type: integer, words: ["pm max children", "max children"]}
      pm-start-servers: {label: "Timesheets app pm start servers", type: integer, words: ["pm start servers", "start servers"]}
      pm-max-requests: {label: "Timesheets app pm max requests", type: integer, words: ["pm max requests", "max requests"]}
      php-version: {label: "Timesheets app php version", type: version, words: ["php version", "php"]}
      date-timezone: {label: "Timesheets app date timezone", type: text, words: ["date timezone", "timezone"], values: {"UTC": ["UTC", "utc"], "CET": ["CET", "central european time"]}}
  payslips:
    label: "Payslip renderer"
    aliases: ["payslip renderer", "renderer"]
    properties:
      workers-count: {label: "Payslip renderer workers count", type: integer, words: ["workers count", "workers"]}
      workers-cpu-limit: {label: "Payslip renderer workers cpu limit", type: cpu, words: ["workers cpu limit", "cpu"]}
      workers-memory-limit: {label: "Payslip renderer workers memory limit", type: size, unit: MB, words: ["workers memory limit", "memory"]}
      render-timeout: {label: "Payslip renderer render timeout", type: duration, unit: s, words: ["render timeout"]}
      shutdown-timeout: {label: "Payslip renderer shutdown timeout", type: duration, unit: s, words: ["shutdown timeout"]}
      pdf-version: {label: "Payslip renderer pdf version", type: version, words: ["pdf version"]}
      pdf-page-size: {label: "Payslip renderer pdf page size", type: text, words: ["pdf page size", "page size"], values: {"A4": ["A4", "a4"], "letter": ["letter", "us letter"]}}
      pdf-encrypt: {label: "Payslip renderer pdf encrypt", type: boolean, words: ["pdf encrypt", "encrypt"]}
      pdf-embed-fonts: {label: "Payslip renderer pdf embed fonts", type: boolean, words: ["pdf embed fonts", "embed fonts"]}
      tracing-sample-rate: {label: "Payslip renderer tracing sample rate", type: number, words: ["tracing sample rate", "sample rate"]}
  bank-connector:
    label: "Bank connector"
    aliases: ["bank connector", "connector"]
    properties:
      sftp-connect-timeout: {label: "Bank connector sftp connect timeout", type: duration, unit: s, words: ["sftp connect timeout", "connect timeout"]}
      poll-interval: {label: "Bank connector poll interval", type: duration, unit: min, words: ["poll interval"]}
      retry-max-attempts: {label: "Bank connector retry max attempts", type: integer, words: ["retry max attempts", "max attempts"]}
      retry-initial-backoff: {label: "Bank connector retry initial backoff", type: duration, unit: s, words: ["retry initial backoff", "initial backoff"]}
      retry-max-backoff: {label: "Bank connector retry max backoff", type: duration, unit: s, words: ["retry max backoff", "max backoff"]}
      retry-multiplier: {label: "Bank connector retry multiplier", type: number, words: ["retry multiplier", "multiplier"]}
      batch-max-payments: {label: "Bank connector batch max payments", type: integer, words: ["batch max payments", "max payments"]}
      strict-host-key-checking: {label: "Bank connector strict host key checking", type: boolean, words: ["strict host key checking", "host key checking"]}
      dry-run: {label: "Bank connector dry run", type: boolean, words: ["dry run"]}
      tls-min-version: {label: "Bank connector tls min version", type: version, words: ["tls min version", "tls version"]}
  mailer:
    label: "Mailer"
    aliases: ["mailer", "mail worker"]
    properties:
      smtp-port: {label: "Mailer smtp port", type: integer, words: ["smtp port", "port"]}
      smtp-timeout: {label: "Mailer smtp timeout", type: duration, unit: s, words: ["smtp timeout", "timeout"]}
      smtp-starttls: {label: "Mailer smtp starttls", type: boolean, words: ["smtp starttls", "starttls"]}
      mail-provider: {label: "Mailer mail provider", type: text, words: ["mail provider", "provider"], values: {"ses": ["ses", "amazon ses"], "postmark": ["postmark"], "sendgrid": ["sendgrid"]}}
      aws-region: {label: "Mailer aws region", type: text, words: ["aws region", "region"], values: {"eu-west-2": ["eu-west-2", "london"], "eu-north-1": ["eu-north-1", "stockholm"], "us-east-2": ["us-east-2", "ohio"]}}
      max-attachment-size: {label: "Mailer max attachment size", type: size, unit: MB, words: ["max attachment size", "attachment size"]}
      send-rate-per-second: {label: "Mailer send rate per second", type: number, words: ["send rate per second", "send rate"]}
      track-opens: {label: "Mailer track opens", type: boolean, words: ["track opens"]}
      track-clicks: {label: "Mailer track clicks", type: boolean, words: ["track clicks"]}
      link-expiry-hours: {label: "Mailer link expiry hours", type: duration, unit: h, words: ["link expiry hours", "link expiry"]}
