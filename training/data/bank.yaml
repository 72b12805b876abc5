version: 1
systems:
  ledger:
    label: Ledger service
    aliases: [ledger]
    properties:
      pool-size: {label: Ledger connection pool size, type: integer, words: [pool size, pool, connections]}
      statement-timeout: {label: Ledger statement timeout, type: duration, unit: s, words: [statement timeout, query timeout]}
      memory-limit: {label: Ledger memory limit, type: size, unit: MB, words: [memory limit, memory]}
      release: {label: Ledger release, type: version, words: [version, release]}
      read-only: {label: Ledger read-only mode, type: boolean, words: [read only, read only mode]}
  teller:
    label: Teller API
    aliases: [teller, teller api]
    properties:
      timeout: {label: Teller request timeout, type: duration, unit: s, words: [timeout]}
      session-timeout: {label: Teller session idle timeout, type: duration, unit: min, words: [session timeout, idle timeout]}
      port: {label: Teller port, type: integer, words: [port]}
      replicas: {label: Teller replicas, type: integer, words: [replicas, pods, instances], scopes: {site: {london: [london], leeds: [leeds]}}}
      otp-channel: {label: One-time code channel, type: text, words: [otp channel, otp], values: {sms: [sms, text message], push: [push], email: [email]}}
  fraud:
    label: Fraud scorer
    aliases: [fraud, fraud scorer, the scorer]
    properties:
      threshold: {label: Fraud block threshold, type: number, words: [threshold, cutoff]}
      cpu-limit: {label: Fraud CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      cpu-request: {label: Fraud CPU request, type: cpu, words: [cpu request]}
      fail-open: {label: Fraud fail open, type: boolean, words: [fail open]}
  wires:
    label: Wire transfers worker
    aliases: [wires, wire worker]
    properties:
      retries: {label: Wires retries, type: integer, words: [retries, retry]}
      batch-size: {label: Wires batch size, type: integer, words: [batch size, batch]}
      poll-interval: {label: Wires poll interval, type: duration, unit: s, words: [poll interval, polling]}
  accounts:
    label: Accounts table
    aliases: [accounts table]
    properties:
      columns: {label: Accounts columns, type: column, words: [column, field], columns: {iban: [iban], nickname: [nickname], closed_at: [closed at]}}
