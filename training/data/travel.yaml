version: 1
systems:
  search:
    label: Flight search
    aliases: [search, flight search]
    properties:
      timeout: {label: Search timeout, type: duration, unit: s, words: [timeout, time out]}
      cache-ttl: {label: Search cache TTL, type: duration, unit: min, words: [cache ttl, ttl, cache]}
      replicas: {label: Search replicas, type: integer, words: [replicas, instances], scopes: {region: {eu: [europe, frankfurt], apac: [asia, singapore]}}}
      cpu-limit: {label: Search CPU limit, type: cpu, words: [cpu, cores]}
      flexible-dates: {label: Flexible dates, type: boolean, words: [flexible dates, flex dates]}
  checkout:
    label: Checkout
    aliases: [checkout]
    properties:
      seat-hold: {label: Seat hold time, type: duration, unit: min, words: [seat hold, hold]}
      retries: {label: Checkout retries, type: integer, words: [retries, retry]}
      provider: {label: Payment provider, type: text, words: [provider, processor], values: {adyen: [adyen], stripe: [stripe], worldpay: [worldpay, world pay]}}
      fee-rate: {label: Checkout fee rate, type: number, words: [fee rate, fee]}
  app:
    label: Traveller app
    aliases: [the app, mobile app]
    properties:
      min-version: {label: App minimum version, type: version, words: [minimum version, min version], scopes: {platform: {ios: [ios, iphone], android: [android]}}}
      offline-passes: {label: Offline boarding passes, type: boolean, words: [offline passes, offline boarding passes], scopes: {platform: {ios: [ios, iphone], android: [android]}}}
      map-cache: {label: App map cache size, type: size, unit: MB, words: [map cache]}
  bookings:
    label: Bookings table
    aliases: [bookings table, bookings]
    properties:
      columns: {label: Bookings columns, type: column, words: [column, field], columns: {passport_number: [passport number, passport], meal: [meal, meal choice], loyalty_id: [loyalty id]}}
      retention: {label: Bookings retention, type: duration, unit: d, words: [retention]}
      shards: {label: Bookings shards, type: integer, words: [shards]}
