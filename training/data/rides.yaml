version: 1
systems:
  dispatch:
    label: Dispatch service
    aliases: [dispatch, the matcher]
    properties:
      replicas: {label: Dispatch replicas, type: integer, words: [replicas, pods], scopes: {city: {berlin: [berlin], madrid: [madrid]}}}
      max-replicas: {label: Dispatch max replicas, type: integer, words: [max replicas, autoscaler max]}
      offer-timeout: {label: Driver offer timeout, type: duration, unit: s, words: [offer timeout, timeout]}
      release: {label: Dispatch release, type: version, words: [version, release, build]}
      pooling: {label: Shared rides, type: boolean, words: [pooling, shared rides]}
  surge:
    label: Surge pricing
    aliases: [surge, pricing]
    properties:
      max-multiplier: {label: Surge maximum multiplier, type: number, words: [max multiplier, cap]}
      refresh: {label: Surge refresh interval, type: duration, unit: s, words: [refresh interval, refresh]}
      cpu-limit: {label: Surge CPU limit, type: cpu, words: [cpu limit, cpu]}
  beacon:
    label: Beacon location ingest
    aliases: [beacon, location ingest]
    properties:
      port: {label: Beacon port, type: integer, words: [port]}
      idle-timeout: {label: Beacon idle timeout, type: duration, unit: s, words: [idle timeout]}
      memory-limit: {label: Beacon memory limit, type: size, unit: MB, words: [memory limit, memory]}
      memory-request: {label: Beacon memory request, type: size, unit: MB, words: [memory request]}
      retention: {label: Location retention, type: duration, unit: d, words: [retention]}
  eta:
    label: ETA service
    aliases: [eta, eta service]
    properties:
      maps: {label: ETA maps provider, type: text, words: [maps provider, provider], values: {google: [google], mapbox: [mapbox], osrm: [osrm]}}
      timeout: {label: ETA timeout, type: duration, unit: ms, words: [timeout, deadline]}
      live-traffic: {label: ETA live traffic, type: boolean, words: [live traffic]}
      workers: {label: ETA workers, type: integer, words: [workers]}
