version: 1
systems:
  search:
    label: Catalogue search
    aliases: [search, catalogue search, the opac]
    properties:
      request-timeout: {label: Search request timeout, type: duration, unit: s, words: [request timeout, timeout, time out]}
      replicas: {label: Search replicas, type: integer, words: [replicas, pods, instances], scopes: {site: {city: [city, the city site], campus: [campus, the university]}}}
      memory-limit: {label: Search memory limit, type: size, unit: GB, words: [memory limit, memory]}
      fuzzy: {label: Fuzzy matching, type: boolean, words: [fuzzy matching, fuzzy]}
      engine: {label: Search engine, type: text, words: [engine, backend], values: {solr: [solr], elasticsearch: [elasticsearch, elastic], meilisearch: [meilisearch, meili]}}
      release: {label: Search release, type: version, words: [version, release]}
  holds:
    label: Holds service
    aliases: [holds, holds service, reservations]
    properties:
      max-per-patron: {label: Maximum holds per patron, type: integer, words: [maximum holds, hold limit, max holds], scopes: {card: {adult: [adult, adults], child: [child, children, kids]}}}
      pickup-window: {label: Holds pickup window, type: duration, unit: d, words: [pickup window, pickup]}
      sms: {label: Holds SMS notices, type: boolean, words: [sms, sms notices]}
      cpu-limit: {label: Holds CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      release: {label: Holds release, type: version, words: [version, release]}
  gateway:
    label: Library API gateway
    aliases: [gateway, api gateway]
    properties:
      retries: {label: Gateway retries, type: integer, words: [retries, retry]}
      port: {label: Gateway listening port, type: integer, words: [port, listens]}
      max-upload: {label: Gateway maximum upload size, type: size, unit: MB, words: [max upload, upload limit, body size]}
      compression: {label: Gateway compression, type: boolean, words: [compression, gzip]}
      log-level: {label: Gateway log level, type: text, words: [log level, logging], values: {debug: [debug], info: [info], warn: [warn, warning]}}
  bookworm:
    label: Bookworm recommender
    aliases: [bookworm, the recommender]
    properties:
      cache-ttl: {label: Bookworm cache TTL, type: duration, unit: min, words: [cache ttl, ttl, cache]}
      sample-rate: {label: Bookworm trace sample rate, type: number, words: [sample rate, sampling]}
      max-workers: {label: Bookworm maximum workers, type: integer, words: [max workers, workers]}
      database: {label: Bookworm database, type: text, words: [database, db], values: {postgres: [postgres, postgresql], mysql: [mysql], mongo: [mongo, mongodb]}}
      release: {label: Bookworm release, type: version, words: [version, release]}
  archive:
    label: Digital archive
    aliases: [archive, digital archive]
    properties:
      disk: {label: Archive disk size, type: size, unit: TB, words: [disk, volume, storage]}
      backup-retention: {label: Archive backup retention, type: duration, unit: d, words: [backup retention, retention]}
      ocr: {label: Archive OCR, type: boolean, words: [ocr, text recognition]}
      cloud: {label: Archive cloud provider, type: text, words: [cloud, provider], values: {aws: [aws, amazon], azure: [azure], gcp: [gcp, google cloud]}}
  patrons:
    label: Patrons table
    aliases: [patrons table, patrons]
    properties:
      columns: {label: Patrons columns, type: column, words: [column, field], columns: {birth_date: [birth date, date of birth, dob], postcode: [postcode, zip code], phone: [phone, phone number], home_branch: [home branch]}}
      partitions: {label: Patrons table partitions, type: integer, words: [partitions]}
      row-security: {label: Patrons row-level security, type: boolean, words: [row level security, rls]}
