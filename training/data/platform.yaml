version: 1
systems:
  api:
    label: Public API
    aliases: [api, the backend]
    properties:
      timeout: {label: API timeout, type: duration, unit: s, words: [timeout, time out]}
      replicas: {label: API replicas, type: integer, words: [replicas, pods, instances]}
      port: {label: API port, type: integer, words: [port, listens]}
      release: {label: API release, type: version, words: [version, release]}
      tracing: {label: API tracing, type: boolean, words: [tracing, traces]}
      memory: {label: API memory limit, type: size, unit: MB, words: [memory]}
  worker:
    label: Background worker
    aliases: [worker, workers]
    properties:
      retries: {label: Worker retries, type: integer, words: [retries, attempts]}
      cpu: {label: Worker CPU limit, type: cpu, words: [cpu, cores]}
      interval: {label: Worker poll interval, type: duration, unit: s, words: [interval, poll]}
      logging: {label: Worker log level, type: text, words: [log level, logs], values: {debug: [debug], info: [info], error: [error]}}
  database:
    label: Main database
    aliases: [database, the db]
    properties:
      pool: {label: Database pool size, type: integer, words: [pool, connections]}
      disk: {label: Database disk, type: size, unit: GB, words: [disk, storage]}
      retention: {label: Database backup retention, type: duration, unit: d, words: [backups, retention]}
      encryption: {label: Database encryption, type: boolean, words: [encryption, encrypted]}
      engine: {label: Database engine, type: text, words: [engine]}
  client:
    label: Desktop client
    aliases: [client, the app]
    properties:
      release: {label: Client release, type: version, words: [version, release]}
      sync: {label: Background sync, type: boolean, words: [sync, syncing]}
      peers: {label: Client maximum peers, type: integer, words: [peers]}
  quick-pay:
    label: Quick pay
    aliases: [quick pay]
    properties:
      rollout: {label: Quick pay rollout, type: boolean, words: [enabled, live, launched], scopes: {market: {uk: [the uk, britain], de: [germany], fr: [france]}}}
  users:
    label: Users table
    aliases: [users table]
    properties:
      columns: {label: Users columns, type: column, words: [column, field], columns: {email: [email], country: [country], birthday: [birthday]}}
