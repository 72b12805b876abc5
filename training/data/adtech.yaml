version: 1
systems:
  bidder:
    label: Real-time bidder
    aliases: [bidder, the bidders, rtb]
    properties:
      timeout: {label: Bid timeout, type: duration, unit: ms, words: [timeout, deadline, tmax]}
      replicas: {label: Bidder replicas, type: integer, words: [replicas, pods, boxes], scopes: {region: {us: [the us, virginia], eu: [europe, frankfurt], apac: [apac, singapore]}}}
      memory-limit: {label: Bidder memory limit, type: size, unit: GB, words: [memory limit, memory, ram]}
      cpu-limit: {label: Bidder CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      shading: {label: Bid shading, type: boolean, words: [bid shading, shading]}
      release: {label: Bidder release, type: version, words: [version, release, build]}
  adserver:
    label: Ad server
    aliases: [ad server, adserver, serving]
    properties:
      frequency-cap: {label: Daily frequency cap, type: integer, words: [frequency cap, freq cap, impressions per user]}
      creative-size: {label: Maximum creative size, type: size, unit: MB, words: [creative size, creative, upload limit]}
      cache-ttl: {label: Ad server cache lifetime, type: duration, unit: s, words: [cache ttl, ttl, cache]}
      cdn: {label: Ad server CDN, type: text, words: [cdn, edge], values: {fastly: [fastly], akamai: [akamai], cloudfront: [cloudfront, cloud front]}}
      house-ads: {label: House ad fallback, type: boolean, words: [house ads, fallback]}
  pacer:
    label: Budget pacer
    aliases: [pacer, pacing, budget service]
    properties:
      interval: {label: Pacer sync interval, type: duration, unit: s, words: [interval, sync, refresh]}
      multiplier: {label: Maximum bid multiplier, type: number, words: [multiplier, boost]}
      replicas: {label: Pacer replicas, type: integer, words: [replicas, pods, instances]}
      hard-stop: {label: Budget hard stop, type: boolean, words: [hard stop, overspend guard]}
  tracker:
    label: Event tracker
    aliases: [tracker, pixel service, event pipeline]
    properties:
      retention: {label: Raw event retention, type: duration, unit: d, words: [retention, raw events]}
      batch-size: {label: Tracker batch size, type: integer, words: [batch size, batch]}
      sample-rate: {label: Tracker trace sample rate, type: number, words: [sample rate, sampling]}
      retries: {label: Tracker postback retries, type: integer, words: [retries, retry]}
      kafka: {label: Tracker Kafka version, type: version, words: [kafka, version]}
  profiles:
    label: Audience profile store
    aliases: [profile store, profiles, audience store]
    properties:
      max-connections: {label: Profile store connection limit, type: integer, words: [max connections, connections, clients]}
      memory-limit: {label: Profile store memory limit, type: size, unit: GB, words: [max memory, memory]}
      timeout: {label: Profile lookup timeout, type: duration, unit: ms, words: [timeout, lookup]}
      engine: {label: Profile store engine, type: text, words: [engine, backend], values: {aerospike: [aerospike, aero spike], redis: [redis], scylla: [scylla]}}
  clicks:
    label: Clicks warehouse
    aliases: [clicks table, the warehouse, reporting]
    properties:
      columns: {label: Clicks columns, type: column, words: [column, field], columns: {consent: [consent, consent string], ip: [ip, ip address], device_id: [device id]}}
      query-timeout: {label: Warehouse query timeout, type: duration, unit: min, words: [query timeout, timeout, queries]}
      disk: {label: Warehouse disk size, type: size, unit: TB, words: [disk, storage]}
