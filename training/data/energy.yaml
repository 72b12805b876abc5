version: 1
systems:
  collector:
    label: Meter reading collector
    aliases: [collector, meter collector]
    properties:
      poll-interval: {label: Collector poll interval, type: duration, unit: min, words: [poll interval, polling, polls], scopes: {plan: {home: [home, domestic], business: [business, commercial]}}}
      timeout: {label: Collector timeout, type: duration, unit: s, words: [timeout, time out]}
      batch-size: {label: Collector batch size, type: integer, words: [batch size, batch]}
      protocol: {label: Collector protocol, type: text, words: [protocol], values: {mqtt: [mqtt], coap: [coap], https: [https]}}
  queue:
    label: Readings queue
    aliases: [the queue, readings queue]
    properties:
      retention: {label: Queue retention, type: duration, unit: d, words: [retention]}
      partitions: {label: Queue partitions, type: integer, words: [partitions]}
      message-size: {label: Queue max message size, type: size, unit: KB, words: [message size, max message]}
      compression: {label: Queue compression, type: boolean, words: [compression]}
  forecaster:
    label: Demand forecaster
    aliases: [forecaster, the forecast]
    properties:
      cpu-limit: {label: Forecaster CPU limit, type: cpu, words: [cpu, cores]}
      workers: {label: Forecaster workers, type: integer, words: [workers], scopes: {region: {north: [north], south: [south]}}}
      release: {label: Forecaster release, type: version, words: [version, release]}
      margin: {label: Forecaster safety margin, type: number, words: [safety margin, margin]}
      solar: {label: Solar adjustment, type: boolean, words: [solar adjustment, solar]}
  tariffs:
    label: Tariffs table
    aliases: [tariffs table, tariffs]
    properties:
      columns: {label: Tariffs columns, type: column, words: [column, field], columns: {night_rate: [night rate], exit_fee: [exit fee], postcode: [postcode]}}
      cache-ttl: {label: Tariffs cache TTL, type: duration, unit: min, words: [cache, ttl]}
      pool-size: {label: Tariffs connection pool, type: integer, words: [pool size, pool, connections]}
