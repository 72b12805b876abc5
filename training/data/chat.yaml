version: 1
systems:
  api:
    label: API
    aliases: [api]
    properties:
      timeout: {label: API timeout, type: duration, unit: s, words: [timeout, time out]}
      replicas: {label: API replicas, type: integer, words: [replicas, instances, pods]}
      version: {label: API version, type: version, words: [version, release]}
      rate-limit: {label: API rate limit, type: integer, words: [rate limit, requests]}
      tracing: {label: Tracing, type: boolean, words: [tracing]}
      sample-rate: {label: API sample rate, type: number, words: [sample rate, sampling]}
  server:
    label: Server
    aliases: [server]
    properties:
      port: {label: Server port, type: integer, words: [port]}
      memory: {label: Server memory, type: size, unit: GB, words: [memory, ram]}
      cpu: {label: Server CPU, type: cpu, words: [cpu, cores]}
      workers: {label: Server workers, type: integer, words: [workers, threads]}
      debug: {label: Debug mode, type: boolean, words: [debug]}
      log-level: {label: Server log level, type: text, words: [log level, logging], values: {info: [info], warn: [warn, warning], error: [error]}}
  cluster:
    label: Cluster
    aliases: [cluster]
    properties:
      size: {label: Cluster size, type: integer, words: [size, nodes, machines]}
      version: {label: Cluster version, type: version, words: [version]}
      autoscaling: {label: Autoscaling, type: boolean, words: [autoscaling]}
      provider: {label: Cluster provider, type: text, words: [provider, cloud], values: {aws: [aws, amazon], gcp: [gcp, google], azure: [azure]}}
  cache:
    label: Cache
    aliases: [cache]
    properties:
      ttl: {label: Cache TTL, type: duration, unit: s, words: [ttl, expiry, expire]}
      size: {label: Cache size, type: size, unit: MB, words: [size, memory]}
      engine: {label: Cache engine, type: text, words: [engine], values: {redis: [redis], memcached: [memcached]}}
      persistence: {label: Persistence, type: boolean, words: [persistence]}
  node:
    label: Node
    aliases: [node]
    properties:
      version: {label: Node version, type: version, words: [version]}
      memory: {label: Node memory, type: size, unit: GB, words: [memory, ram]}
      cpu: {label: Node CPU, type: cpu, words: [cpu, cores]}
      swap: {label: Swap, type: boolean, words: [swap]}
  queue:
    label: Queue
    aliases: [queue]
    properties:
      retention: {label: Queue retention, type: duration, unit: d, words: [retention, keep]}
      consumers: {label: Queue consumers, type: integer, words: [consumers, workers]}
      message-size: {label: Queue maximum message size, type: size, unit: KB, words: [message size, size]}
      dedup: {label: Deduplication, type: boolean, words: [deduplication, dedup]}
  proxy:
    label: Proxy
    aliases: [proxy]
    properties:
      port: {label: Proxy port, type: integer, words: [port]}
      timeout: {label: Proxy timeout, type: duration, unit: s, words: [timeout, time out]}
      compression: {label: Compression, type: boolean, words: [compression]}
      version: {label: Proxy version, type: version, words: [version]}
  client:
    label: Client
    aliases: [client]
    properties:
      retries: {label: Client retries, type: integer, words: [retries, retry, attempts]}
      timeout: {label: Client timeout, type: duration, unit: s, words: [timeout, time out]}
      version: {label: Client version, type: version, words: [version, release]}
      telemetry: {label: Telemetry, type: boolean, words: [telemetry]}
  database:
    label: Database
    aliases: [database, db]
    properties:
      connections: {label: Database maximum connections, type: integer, words: [connections, pool]}
      replicas: {label: Database replicas, type: integer, words: [replicas]}
      version: {label: Database version, type: version, words: [version]}
      storage: {label: Database storage, type: size, unit: GB, words: [storage, disk]}
      backups: {label: Backups, type: boolean, words: [backups]}
      engine: {label: Database engine, type: text, words: [engine], values: {postgres: [postgres], mysql: [mysql]}}
      columns: {label: Database columns, type: column, words: [column, field], columns: {email: [email], birthday: [birthday]}}
