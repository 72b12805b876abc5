version: 1
systems:
  runner:
    label: Hosted build runner
    aliases: [runner, runners]
    properties:
      job-timeout: {label: Runner job timeout, type: duration, unit: min, words: [job timeout, timeout], scopes: {plan: {free: [free], team: [team plan], enterprise: [enterprise]}}}
      cpu-limit: {label: Runner CPU limit, type: cpu, words: [cpu, cores], scopes: {platform: {linux: [linux], mac: [mac, macos]}}}
      memory-limit: {label: Runner memory limit, type: size, unit: GB, words: [memory, ram]}
      disk: {label: Runner disk, type: size, unit: GB, words: [disk]}
      release: {label: Runner release, type: version, words: [version, release]}
  cache:
    label: Build cache
    aliases: [the cache, build cache]
    properties:
      ttl: {label: Cache TTL, type: duration, unit: d, words: [ttl, expiry]}
      backend: {label: Cache backend, type: text, words: [backend], values: {s3: [s3, s three], redis: [redis], gcs: [gcs]}}
      dedupe: {label: Cache deduplication, type: boolean, words: [dedupe, deduplication]}
  hooks:
    label: Webhook sender
    aliases: [webhooks, hooks]
    properties:
      retries: {label: Webhook retries, type: integer, words: [retries, retry]}
      timeout: {label: Webhook timeout, type: duration, unit: s, words: [timeout, time out]}
      signing: {label: Webhook signing, type: boolean, words: [signing, signatures]}
      sample-rate: {label: Webhook log sample rate, type: number, words: [sample rate, sampling]}
  builds:
    label: Builds table
    aliases: [builds table]
    properties:
      columns: {label: Builds columns, type: column, words: [column, field], columns: {branch: [branch], exit_code: [exit code], cost: [cost]}}
      retention: {label: Builds retention, type: duration, unit: d, words: [retention]}
      replicas: {label: Builds replicas, type: integer, words: [replicas]}
