# The invented systems behind claims.jsonl. Its sources are files, so it is scored offline.
version: 1
systems:
  invoice-mailer:
    label: Invoice mailer
    aliases: [mailer, invoice mailer, the email sender]
    properties:
      max-retries:
        label: Mailer retry attempts
        type: integer
        impact: high
        words: [retry, attempts, resend]
        source: {kind: file, file: production.json, path: $.mailer.max_retries}
      batch-size:
        label: Mailer batch size
        type: integer
        words: [batch size, batch]
        source: {kind: file, file: production.json, path: $.mailer.batch_size}
      backoff:
        label: Mailer retry backoff
        type: duration
        unit: s
        words: [backoff, back off]
        source: {kind: file, file: production.json, path: $.mailer.backoff_s}
      tracking:
        label: Open tracking
        type: boolean
        impact: low
        words: [open tracking, tracking pixel]
        source: {kind: file, file: production.json, path: $.mailer.open_tracking}
  gateway:
    label: API gateway
    aliases: [gateway, api gateway, the edge]
    properties:
      timeout:
        label: Gateway upstream timeout
        type: duration
        unit: ms
        impact: high
        words: [timeout, time out]
        source: {kind: file, file: production.json, path: $.gateway.timeout}
      rate-limit:
        label: Gateway requests per second
        type: integer
        words: [rate limit, requests]
        source: {kind: file, file: production.json, path: $.gateway.rate_limit}  # absent, so inconclusive
      body-limit:
        label: Gateway request body limit
        type: size
        unit: MB
        words: [body limit, payload, body size]
        source: {kind: file, file: production.json, path: $.gateway.body_limit_mb}
      release:
        label: Gateway release
        type: version
        words: [version, release, running]
        source: {kind: file, file: production.json, path: $.gateway.release}
      sampling:
        label: Gateway trace sample rate
        type: number
        impact: low
        words: [sample rate, sampling, sample]
        source: {kind: file, file: production.json, path: $.gateway.sample_rate}
      compression:
        label: Gateway compression
        type: boolean
        impact: low
        words: [compression, compress, gzip]
        source: {kind: file, file: production.json, path: $.gateway.compression}
  thumbnailer:
    label: Thumbnail service
    aliases: [thumbnailer, thumbnail service, the resizer, thumbnails]
    properties:
      replicas:
        label: Thumbnailer replicas
        type: integer
        words: [replicas, pods, instances]
        source: {kind: file, file: production.json, path: $.thumbnailer.replicas}
      memory:
        label: Thumbnailer memory limit
        type: size
        unit: MiB
        words: [memory, ram]
        source: {kind: file, file: production.json, path: $.thumbnailer.memory}
      concurrency:
        label: Thumbnailer concurrency
        type: integer
        words: [concurrency, threads, in parallel]
        source: {kind: file, file: production.json, path: $.thumbnailer.concurrency}
      log-level:
        label: Thumbnailer log level
        type: text
        impact: low
        words: [log level, logging, logs]
        values: {debug: [debug], info: [info], warn: [warn, warning]}
        source: {kind: file, file: production.json, path: $.thumbnailer.log_level}
  auth:
    label: Auth service
    aliases: [auth, auth service, login service]
    properties:
      session-ttl:
        label: Session lifetime
        type: duration
        unit: min
        impact: high
        words: [session, ttl, expire]
        source: {kind: file, file: production.json, path: $.auth.session_minutes}
      lockout:
        label: Failed logins before lockout
        type: integer
        impact: high
        words: [lockout, lock out, failed logins]
        source: {kind: file, file: production.json, path: $.auth.lockout}
      mfa:
        label: Two-factor sign-in
        type: boolean
        impact: high
        words: [mfa, two factor, 2fa]
        source: {kind: file, file: production.json, path: $.auth.mfa}
      hashing:
        label: Password hash algorithm
        type: text
        words: [hash, hashing]
        source: {kind: file, file: production.json, path: $.auth.hash}
  ledger-db:
    label: Ledger database
    aliases: [ledger, ledger db, ledger database]
    properties:
      pool-size:
        label: Ledger connection pool size
        type: integer
        words: [pool, connections, pool size]
        source: {kind: file, file: production.json, path: $.ledger.pool_size}
      retention:
        label: Ledger backup retention
        type: duration
        unit: d
        impact: high
        words: [retention, backups, retain]
        source: {kind: file, file: production.json, path: $.ledger.retention_days}
      engine:
        label: Ledger Postgres version
        type: version
        words: [postgres, version]
        source: {kind: file, file: production.json, path: $.ledger.postgres}
      disk:
        label: Ledger disk size
        type: size
        unit: GB
        words: [disk, storage, volume]
        source: {kind: file, file: production.json, path: $.ledger.disk_gb}
  smart-reorder:
    label: Smart reorder
    aliases: [smart reorder, the reorder button]
    properties:
      rollout:
        label: Smart reorder rollout
        type: boolean
        impact: high
        words: [enabled, live, rolled out]
        scopes:
          platform: {ios: [iphone, iphones], android: [android], web: [the web, desktop, the browser]}
        source: {kind: file, file: production.json, path: "$.flags.smart_reorder.${platform}"}
  shipments-table:
    label: Shipments table
    aliases: [shipments table]
    properties:
      columns:
        label: Shipments table columns
        type: column
        words: [store, has, column, field]
        columns:
          carrier_code: [carrier code, carrier]
          phone: [phone number, phone]
          weight_grams: [weight]
        source: {kind: file, file: schema.sql, table: shipments}
  orders-queue:
    label: Orders queue
    aliases: [orders queue, order queue]
    properties:
      visibility-timeout:
        label: Visibility timeout
        type: duration
        unit: s
        words: [visibility timeout, visibility]
        source: {kind: file, file: production.json, path: $.queue.visibility_s}
      retention:
        label: Message retention
        type: duration
        unit: h
        words: [retention, keep]
        source: {kind: file, file: production.json, path: $.queue.retention_h}
      partitions:
        label: Partitions
        type: integer
        words: [partitions, shards]
        source: {kind: file, file: production.json, path: $.queue.partitions}
      encryption:
        label: Encryption at rest
        type: boolean
        words: [encrypted, encryption]
        source: {kind: file, file: production.json, path: $.queue.encrypted}
  exporter:
    label: Report exporter
    aliases: [exporter, report exporter, export job]
    properties:
      interval:
        label: Export polling interval
        type: duration
        unit: min
        words: [interval, poll]
        source: {kind: file, file: production.json, path: $.exporter.interval_min}
      min-workers:
        label: Minimum export workers
        type: integer
        words: [minimum, min workers, workers]
        source: {kind: file, file: production.json, path: $.exporter.min_workers}
      max-workers:
        label: Maximum export workers
        type: integer
        words: [maximum, max workers, workers]
        source: {kind: file, file: production.json, path: $.exporter.max_workers}
      port:
        label: Exporter port
        type: integer
        words: [port, listen]
        source: {kind: file, file: production.json, path: $.exporter.port}
      cpu:
        label: Exporter CPU
        type: number
        words: [cpu, cores]
        source: {kind: file, file: production.json, path: $.exporter.cpu}
      region:
        label: Exporter region
        type: text
        words: [region, hosted]
        values: {eu-west-1: [ireland, dublin], us-east-1: [virginia], eu-central-1: [frankfurt]}
        source: {kind: file, file: production.json, path: $.exporter.region}
      quota:
        label: Exports per day
        type: integer
        words: [quota, exports]
        scopes:
          plan: {free: [free tier, free plan], pro: [pro plan, paid]}
        source: {kind: file, file: production.json, path: "$.exporter.quota.${plan}"}
