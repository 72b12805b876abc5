version: 1
systems:
  ledger:
    label: Core ledger
    aliases: [ledger, core ledger, the books]
    properties:
      memory-limit: {label: Ledger memory limit, type: size, unit: GB, words: [memory limit, memory, ram]}
      cpu-limit: {label: Ledger CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      replicas: {label: Ledger replicas, type: integer, words: [replicas, pods, instances], scopes: {site: {london: [london], dublin: [dublin]}}}
      pool-size: {label: Ledger connection pool size, type: integer, words: [pool size, pool, connections]}
      release: {label: Ledger release, type: version, words: [version, release, build]}
  cardauth:
    label: Card authorisation service
    aliases: [card auth, auth, the authoriser]
    properties:
      timeout: {label: Card authorisation timeout, type: duration, unit: ms, words: [timeout, time out, deadline]}
      replicas: {label: Card authorisation replicas, type: integer, words: [replicas, pods]}
      stand-in: {label: Stand-in processing, type: boolean, words: [stand-in, stand in, offline approvals]}
      processor: {label: Card processor, type: text, words: [processor, provider], values: {marqeta: [marqeta], tsys: [tsys, tee sis], thredd: [thredd]}}
      release: {label: Card authorisation release, type: version, words: [version, release]}
  transfers:
    label: Transfers gateway
    aliases: [transfers, payments gateway, faster payments]
    properties:
      retries: {label: Transfer retry limit, type: integer, words: [retries, retry, attempts]}
      queue-limit: {label: Transfers maximum queue length, type: integer, words: [queue limit, queue, backlog]}
      timeout: {label: Transfers timeout, type: duration, unit: s, words: [timeout, time out]}
      retention: {label: Transfer message retention, type: duration, unit: d, words: [retention, history]}
      payee-check: {label: Confirmation of payee, type: boolean, words: [payee check, confirmation of payee, name check]}
  fraud:
    label: Fraud scorer
    aliases: [fraud, fraud scorer, risk engine]
    properties:
      threshold: {label: Fraud block threshold, type: number, words: [threshold, cutoff, score]}
      memory-limit: {label: Fraud memory limit, type: size, unit: MB, words: [memory limit, memory, heap]}
      cpu-limit: {label: Fraud CPU limit, type: cpu, words: [cpu, cores]}
      shadow-mode: {label: Fraud shadow mode, type: boolean, words: [shadow mode, shadow]}
  login:
    label: Customer login
    aliases: [login, sign in, the login service]
    properties:
      session-ttl: {label: Login session lifetime, type: duration, unit: min, words: [session lifetime, session, idle timeout]}
      max-attempts: {label: Failed logins before lockout, type: integer, words: [attempts, lockout, tries]}
      rate-limit: {label: Login requests per second limit, type: integer, words: [rate limit, requests a second, throttle]}
      sms-provider: {label: Login SMS provider, type: text, words: [sms provider, texts, codes], values: {twilio: [twilio], vonage: [vonage], sinch: [sinch]}}
  accounts:
    label: Accounts database
    aliases: [accounts db, accounts database, accounts table, accounts]
    properties:
      max-connections: {label: Accounts maximum connections, type: integer, words: [max connections, connections]}
      disk: {label: Accounts disk size, type: size, unit: TB, words: [disk, volume, storage]}
      version: {label: Accounts Postgres version, type: version, words: [postgres, version]}
      columns: {label: Accounts columns, type: column, words: [column, field], columns: {iban: [iban], frozen_at: [frozen at], sort_code: [sort code]}}
