version: 1
systems:
  tracking:
    label: Tracking API
    aliases: [tracking, tracking api]
    properties:
      rate-limit: {label: Tracking rate limit, type: integer, words: [rate limit, requests per second]}
      cache-ttl: {label: Tracking cache TTL, type: duration, unit: s, words: [cache ttl, ttl]}
      replicas: {label: Tracking replicas, type: integer, words: [replicas, pods]}
      min-replicas: {label: Tracking min replicas, type: integer, words: [min replicas, minimum]}
      release: {label: Tracking release, type: version, words: [version, release]}
  planner:
    label: Route planner
    aliases: [planner, route planner]
    properties:
      time-limit: {label: Planner solve time limit, type: duration, unit: min, words: [time limit, solve timeout]}
      cpu-limit: {label: Planner CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Planner memory limit, type: size, unit: GB, words: [memory limit, memory]}
      memory-request: {label: Planner memory request, type: size, unit: GB, words: [memory request]}
      avoid-tolls: {label: Toll avoidance, type: boolean, words: [toll avoidance, avoid tolls]}
      load-factor: {label: Van load factor, type: number, words: [load factor]}
  labels:
    label: Label service
    aliases: [labels, label service]
    properties:
      carrier: {label: Default carrier, type: text, words: [default carrier, carrier], values: {dhl: [dhl], ups: [ups], fedex: [fedex]}}
      timeout: {label: Labels timeout, type: duration, unit: s, words: [timeout]}
      retries: {label: Labels retries, type: integer, words: [retries]}
  dock:
    label: Dock scanner gateway
    aliases: [dock, scanner gateway]
    properties:
      port: {label: Dock port, type: integer, words: [port]}
      idle-timeout: {label: Dock idle timeout, type: duration, unit: s, words: [idle timeout]}
      workers: {label: Dock workers, type: integer, words: [workers], scopes: {depot: {rotterdam: [rotterdam], lyon: [lyon]}}}
      offline-mode: {label: Dock offline mode, type: boolean, words: [offline mode]}
