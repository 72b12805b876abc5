version: 1
systems:
  invoice-mailer:
    label: Invoice mailer
    aliases: [mailer, invoice mailer, the email sender]
    properties:
      max-retries: {label: Mailer retry attempts, type: integer, words: [retry, attempts, resend]}
      batch-size: {label: Mailer batch size, type: integer, words: [batch size, batch]}
      backoff: {label: Mailer retry backoff, type: duration, unit: s, words: [backoff, back off]}
      tracking: {label: Open tracking, type: boolean, words: [open tracking, tracking pixel]}
  gateway:
    label: API gateway
    aliases: [gateway, api gateway, the edge]
    properties:
      timeout: {label: Gateway upstream timeout, type: duration, unit: ms, words: [timeout, time out]}
      rate-limit: {label: Gateway requests per second, type: integer, words: [rate limit, requests]}
      body-limit: {label: Gateway request body limit, type: size, unit: MB, words: [body limit, payload, body size]}
      release: {label: Gateway release, type: version, words: [version, release, running]}
      sampling: {label: Gateway trace sample rate, type: number, words: [sample rate, sampling, sample]}
      compression: {label: Gateway compression, type: boolean, words: [compression, compress, gzip]}
  thumbnailer:
    label: Thumbnail service
    aliases: [thumbnailer, thumbnail service, the resizer, thumbnails]
    properties:
      replicas: {label: Thumbnailer replicas, type: integer, words: [replicas, pods, instances]}
      memory: {label: Thumbnailer memory limit, type: size, unit: MiB, words: [memory, ram]}
      concurrency: {label: Thumbnailer concurrency, type: integer, words: [concurrency, threads, in parallel]}
      log-level: {label: Thumbnailer log level, type: text, words: [log level, logging, logs], values: {debug: [debug], info: [info], warn: [warn, warning]}}
  auth:
    label: Auth service
    aliases: [auth, auth service, login service]
    properties:
      session-ttl: {label: Session lifetime, type: duration, unit: min, words: [session, ttl, expire]}
      lockout: {label: Failed logins before lockout, type: integer, words: [lockout, lock out, failed logins]}
      mfa: {label: Two-factor sign-in, type: boolean, words: [mfa, two factor, 2fa]}
      hashing: {label: Password hash algorithm, type: text, words: [hash, hashing]}
  ledger-db:
    label: Ledger database
    aliases: [ledger, ledger db, ledger database]
    properties:
      pool-size: {label: Ledger connection pool size, type: integer, words: [pool, connections, pool size]}
      retention: {label: Ledger backup retention, type: duration, unit: d, words: [retention, backups, retain]}
      engine: {label: Ledger Postgres version, type: version, words: [postgres, version]}
      disk: {label: Ledger disk size, type: size, unit: GB, words: [disk, storage, volume]}
  smart-reorder:
    label: Smart reorder
    aliases: [smart reorder, the reorder button]
    properties:
      rollout: {label: Smart reorder rollout, type: boolean, words: [enabled, live, rolled out], scopes: {platform: {ios: [iphone, iphones], android: [android], web: [the web, desktop, the browser]}}}
  shipments-table:
    label: Shipments table
    aliases: [shipments table]
    properties:
      columns: {label: Shipments table columns, type: column, words: [store, has, column, field], columns: {carrier_code: [carrier code, carrier], phone: [phone number, phone], weight_grams: [weight]}}
  orders-queue:
    label: Orders queue
    aliases: [orders queue, order queue]
    properties:
      visibility-timeout: {label: Visibility timeout, type: duration, unit: s, words: [visibility timeout, visibility]}
      retention: {label: Message retention, type: duration, unit: h, words: [retention, keep]}
      partitions: {label: Partitions, type: integer, words: [partitions, shards]}
      encryption: {label: Encryption at rest, type: boolean, words: [encrypted, encryption]}
  exporter:
    label: Report exporter
    aliases: [exporter, report exporter, export job]
    properties:
      interval: {label: Export polling interval, type: duration, unit: min, words: [interval, poll]}
      min-workers: {label: Minimum export workers, type: integer, words: [minimum, min workers, workers]}
      max-workers: {label: Maximum export workers, type: integer, words: [maximum, max workers, workers]}
      port: {label: Exporter port, type: integer, words: [port, listen]}
      cpu: {label: Exporter CPU, type: cpu, words: [cpu, cores]}
      region: {label: Exporter region, type: text, words: [region, hosted], values: {eu-west-1: [ireland, dublin], us-east-1: [virginia], eu-central-1: [frankfurt]}}
      quota: {label: Exports per day, type: integer, words: [quota, exports], scopes: {plan: {free: [free tier, free plan], pro: [pro plan, paid]}}}
