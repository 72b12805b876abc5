version: 1
systems:
  booking:
    label: Booking service
    aliases: [booking, bookings, booking api]
    properties:
      timeout: {label: Booking timeout, type: duration, unit: s, words: [timeout, time out, times out]}
      replicas: {label: Booking replicas, type: integer, words: [replicas, pods, instances], scopes: {region: {eu: [europe, eu], us: [the us, america]}}}
      release: {label: Booking release, type: version, words: [version, release]}
      waitlist: {label: Booking waitlist, type: boolean, words: [waitlist, wait list]}
  notifier:
    label: Notifier
    aliases: [notifier, notification service]
    properties:
      retries: {label: Notifier retries, type: integer, words: [retries, retry, attempts]}
      provider: {label: SMS provider, type: text, words: [provider, sms], values: {twilio: [twilio], vonage: [vonage], sinch: [sinch]}}
      quiet-hours: {label: Quiet hours, type: boolean, words: [quiet hours]}
      batch-size: {label: Notifier batch size, type: integer, words: [batch size, batch, batches]}
  media:
    label: Media service
    aliases: [media, media service, the uploader]
    properties:
      upload-limit: {label: Media upload limit, type: size, unit: MB, words: [upload limit, max upload, file size]}
      cpu-limit: {label: Media CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Media memory limit, type: size, unit: MB, words: [memory limit, memory]}
  pricing:
    label: Pricing engine
    aliases: [pricing, pricing engine]
    properties:
      cache-ttl: {label: Pricing cache TTL, type: duration, unit: min, words: [ttl, cache, caches]}
      sample-rate: {label: Pricing trace sample rate, type: number, words: [sample rate, sampling]}
      surge: {label: Surge pricing, type: boolean, words: [surge]}
  warehouse:
    label: Warehouse database
    aliases: [warehouse, warehouse db]
    properties:
      version: {label: Warehouse Postgres version, type: version, words: [version, postgres]}
      retention: {label: Warehouse backup retention, type: duration, unit: d, words: [retention, backups]}
      max-connections: {label: Warehouse max connections, type: integer, words: [max connections, connections, connection limit]}
  guests:
    label: Guests table
    aliases: [guests table, guest table]
    properties:
      columns: {label: Guests columns, type: column, words: [column, field], columns: {passport: [passport, passport number], birthday: [birthday, date of birth], locale: [locale]}}
