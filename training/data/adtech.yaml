version: 1
systems:
  bidder:
    label: Bidder
    aliases: [bidder, the bidders]
    properties:
      timeout: {label: Bid timeout, type: duration, unit: ms, words: [timeout, bid timeout, deadline]}
      idle-timeout: {label: Bidder idle timeout, type: duration, unit: s, words: [idle timeout, keepalive]}
      replicas: {label: Bidder replicas, type: integer, words: [replicas, pods], scopes: {region: {east: [east, us east], west: [west, us west]}}}
      cpu-limit: {label: Bidder CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      cpu-request: {label: Bidder CPU request, type: cpu, words: [cpu request]}
      release: {label: Bidder release, type: version, words: [version, release]}
  pixel:
    label: Pixel collector
    aliases: [pixel, the collector]
    properties:
      port: {label: Pixel port, type: integer, words: [port]}
      sample-rate: {label: Pixel log sample rate, type: number, words: [sample rate, sampling]}
      max-body: {label: Pixel maximum body size, type: size, unit: KB, words: [max body, body size, payload limit]}
      consent-check: {label: Consent check, type: boolean, words: [consent check]}
  pacer:
    label: Budget pacer
    aliases: [pacer, pacing]
    properties:
      interval: {label: Pacer interval, type: duration, unit: s, words: [interval]}
      strategy: {label: Pacing strategy, type: text, words: [strategy, mode], values: {even: [even], asap: [asap], adaptive: [adaptive]}}
      frequency-cap: {label: Daily frequency cap, type: integer, words: [frequency cap, freq cap]}
  audience:
    label: Audience store
    aliases: [audience, audience store]
    properties:
      memory-limit: {label: Audience memory limit, type: size, unit: GB, words: [memory limit, memory]}
      ttl: {label: Audience segment TTL, type: duration, unit: d, words: [ttl, segment ttl, expiry]}
      shards: {label: Audience shards, type: integer, words: [shards]}
      compression: {label: Audience compression, type: boolean, words: [compression]}
