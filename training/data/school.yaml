version: 1
systems:
  gradebook:
    label: Gradebook service
    aliases: [gradebook, the grade book]
    properties:
      replicas: {label: Gradebook replicas, type: integer, words: [replicas, pods], scopes: {region: {eu: [europe, eu], us: [the us, america]}}}
      memory-limit: {label: Gradebook memory limit, type: size, unit: MB, words: [memory limit, memory]}
      cpu-limit: {label: Gradebook CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      parent-view: {label: Parent view, type: boolean, words: [parent view]}
      release: {label: Gradebook release, type: version, words: [version, release]}
  portal:
    label: Student portal
    aliases: [the portal, student portal]
    properties:
      session-timeout: {label: Portal session timeout, type: duration, unit: min, words: [session timeout, session]}
      upload-limit: {label: Portal upload limit, type: size, unit: MB, words: [upload limit, max upload], scopes: {plan: {free: [free], district: [district]}}}
      login-provider: {label: Portal login provider, type: text, words: [login provider, sso], values: {okta: [okta], clever: [clever], google: [google]}}
      essay-hints: {label: Essay hints, type: boolean, words: [essay hints, hints]}
  mailer:
    label: Mailer
    aliases: [mailer]
    properties:
      max-retries: {label: Mailer retries, type: integer, words: [retries, max retries]}
      timeout: {label: Mailer timeout, type: duration, unit: s, words: [timeout, time out]}
      log-retention: {label: Mailer log retention, type: duration, unit: d, words: [retention, log retention]}
      sample-rate: {label: Mailer trace sample rate, type: number, words: [sample rate, sampling]}
  students:
    label: Students table
    aliases: [students table, students]
    properties:
      columns: {label: Students columns, type: column, words: [column, field], columns: {nickname: [nickname], guardian_email: [guardian email], birth_date: [birth date, date of birth]}}
      backup-interval: {label: Students backup interval, type: duration, unit: h, words: [backup interval, backup]}
      partitions: {label: Students partitions, type: integer, words: [partitions]}
