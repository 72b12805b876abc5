version: 1
systems:
  ingress:
    label: Ingress gateway
    aliases: [ingress, gateway]
    properties:
      replicas: {label: Ingress replicas, type: integer, words: [replicas, pods]}
      timeout: {label: Ingress upstream timeout, type: duration, unit: s, words: [timeout, time out, times out]}
      port: {label: Ingress port, type: integer, words: [port, listens]}
      version: {label: Ingress version, type: version, words: [version, image, release]}
  dispatch:
    label: Dispatch service
    aliases: [dispatch, dispatcher]
    properties:
      replicas: {label: Dispatch replicas, type: integer, words: [replicas, pods]}
      cpu-limit: {label: Dispatch CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Dispatch memory limit, type: size, unit: MB, words: [memory limit, memory]}
      timeout: {label: Dispatch timeout, type: duration, unit: s, words: [timeout, time out, times out]}
      version: {label: Dispatch version, type: version, words: [version, image, release]}
  tracker:
    label: Parcel tracker
    aliases: [tracker, tracking service]
    properties:
      replicas: {label: Tracker replicas, type: integer, words: [replicas, pods]}
      cpu-limit: {label: Tracker CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Tracker memory limit, type: size, unit: MB, words: [memory limit, memory]}
      port: {label: Tracker port, type: integer, words: [port, listens]}
  ledger:
    label: Ledger service
    aliases: [ledger]
    properties:
      replicas: {label: Ledger replicas, type: integer, words: [replicas, pods]}
      memory-limit: {label: Ledger memory limit, type: size, unit: MB, words: [memory limit, memory]}
      timeout: {label: Ledger timeout, type: duration, unit: s, words: [timeout, time out, times out]}
      version: {label: Ledger version, type: version, words: [version, image, release]}
  geocoder:
    label: Geocoder
    aliases: [geocoder, geo]
    properties:
      replicas: {label: Geocoder replicas, type: integer, words: [replicas, pods]}
      cpu-limit: {label: Geocoder CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Geocoder memory limit, type: size, unit: MB, words: [memory limit, memory]}
      timeout: {label: Geocoder timeout, type: duration, unit: ms, words: [timeout, time out, times out]}
  redis:
    label: Redis cache
    aliases: [redis, the cache]
    properties:
      memory-limit: {label: Redis memory limit, type: size, unit: MB, words: [memory limit, memory]}
      port: {label: Redis port, type: integer, words: [port, listens]}
      version: {label: Redis version, type: version, words: [version, image]}
