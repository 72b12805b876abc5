version: 1
systems:
  booking:
    label: Booking API
    aliases: [booking, booking api, reservations]
    properties:
      replicas: {label: Booking replicas, type: integer, words: [replicas, pods], scopes: {region: {eu: [europe, dublin], us: [the us, virginia]}}}
      memory-limit: {label: Booking memory limit, type: size, unit: MB, words: [memory]}
      timeout: {label: Booking request timeout, type: duration, unit: s, words: [timeout]}
      release: {label: Booking release, type: version, words: [version, release]}
      waitlist: {label: Booking waitlist, type: boolean, words: [waitlist]}
      gds: {label: Booking distribution provider, type: text, words: [gds, provider], values: {amadeus: [amadeus], sabre: [sabre], travelport: [travelport]}}
  checkin:
    label: Check-in service
    aliases: [checkin, check in, the kiosk backend]
    properties:
      replicas: {label: Check-in replicas, type: integer, words: [replicas, instances]}
      cpu-limit: {label: Check-in CPU limit, type: cpu, words: [cpu, cores]}
      session-ttl: {label: Check-in session lifetime, type: duration, unit: min, words: [session, ttl]}
      face-match: {label: Check-in face matching, type: boolean, words: [face match, biometrics]}
      release: {label: Check-in release, type: version, words: [version]}
  bags:
    label: Bag tracker
    aliases: [bag tracker, bagtrack, baggage]
    properties:
      retention: {label: Bag scan retention, type: duration, unit: d, words: [retention, scans]}
      retries: {label: Bag tracker retries, type: integer, words: [retries, retry]}
      max-message: {label: Bag tracker maximum message size, type: size, unit: KB, words: [message size, messages]}
      poll-interval: {label: Bag tracker poll interval, type: duration, unit: s, words: [poll, interval]}
      broker: {label: Bag tracker broker, type: text, words: [broker], values: {kafka: [kafka], rabbitmq: [rabbit, rabbitmq], sqs: [sqs]}}
  fares:
    label: Fare engine
    aliases: [fares, fare engine, the pricer]
    properties:
      cache-ttl: {label: Fare cache lifetime, type: duration, unit: s, words: [cache, ttl]}
      sample-rate: {label: Fare engine trace sample rate, type: number, words: [sample rate, sampling]}
      memory-limit: {label: Fare engine memory limit, type: size, unit: MB, words: [memory, ram]}
      cpu-limit: {label: Fare engine CPU limit, type: cpu, words: [cpu]}
      surge: {label: Surge pricing, type: boolean, words: [surge]}
      rate-limit: {label: Fare engine requests per second limit, type: integer, words: [rate limit, requests]}
  crewdb:
    label: Crew database
    aliases: [crew db, crew database, the roster db]
    properties:
      max-connections: {label: Crew database maximum connections, type: integer, words: [connections]}
      disk: {label: Crew database disk size, type: size, unit: GB, words: [disk, volume]}
      backup-interval: {label: Crew database backup interval, type: duration, unit: h, words: [backup, snapshot]}
      version: {label: Crew database Postgres version, type: version, words: [version, postgres]}
      auto-failover: {label: Crew database automatic failover, type: boolean, words: [failover]}
  manifest:
    label: Passenger manifest table
    aliases: [manifest table, the manifest, pax table]
    properties:
      columns: {label: Manifest columns, type: column, words: [column, field], columns: {passport: [passport, passport number], meal: [meal, meal code], seat: [seat], nationality: [nationality]}}
      retention: {label: Manifest row retention, type: duration, unit: d, words: [retention, rows]}
      partitions: {label: Manifest partitions, type: integer, words: [partitions]}
      compression: {label: Manifest compression, type: text, words: [compression], values: {zstd: [zstd], gzip: [gzip], snappy: [snappy]}}
