version: 1
systems:
  run-draw:
    label: Run draw
    aliases: [run draw, run draw function, run draw lambda, run draw lambda function, draws run draw, draws run draw function, draws run draw lambda, draws run draw lambda function]
    properties:
      runtime: {label: Run draw runtime, type: version, words: [runtime, version, python]}
      language: {label: Run draw language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      timeout: {label: Run draw timeout, type: duration, unit: s, words: [timeout]}
      architecture: {label: Run draw architecture, type: text, words: [architecture], values: {arm64: [arm, graviton], x86_64: [x86, amd64, intel]}}
      memory: {label: Run draw memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      reserved-concurrency: {label: Run draw reserved concurrency, type: integer, words: [reserved concurrency, concurrent, concurrency]}
      ephemeral-storage: {label: Run draw ephemeral storage, type: size, unit: MiB, words: [ephemeral storage]}
      event-invoke-maximum-retry-attempts: {label: Run draw event invoke maximum retry attempts, type: integer, words: [event invoke maximum retry attempts, event invoke retry attempts, retry attempts, attempts]}
      event-invoke-maximum-age: {label: Run draw event invoke maximum age, type: duration, unit: s, words: [event invoke maximum age, event invoke age, invoke age]}
      nightly-type: {label: Run draw nightly type, type: text, words: [nightly type], values: {Schedule: []}}
      enabled: {label: Run draw enabled, type: boolean, words: [enabled, 'on', 'off']}
      reserve-winners: {label: Run draw reserve winners, type: integer, words: [reserve winners]}
      publish-seed: {label: Run draw publish seed, type: boolean, words: [publish seed]}
      dry-run: {label: Run draw dry run, type: boolean, words: [dry run]}
  notify-winners:
    label: Notify winners
    aliases: [notify winners, notify winners function, notify winners lambda, notify winners lambda function, notify winner function, notify winner lambda, notify winner lambda function, draws notify winners, draws notify winners function, draws notify winners lambda, draws notify winners lambda function]
    properties:
      runtime: {label: Notify winners runtime, type: version, words: [runtime, version, python]}
      language: {label: Notify winners language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      timeout: {label: Notify winners timeout, type: duration, unit: s, words: [timeout]}
      architecture: {label: Notify winners architecture, type: text, words: [architecture], values: {arm64: [arm, graviton], x86_64: [x86, amd64, intel]}}
      memory: {label: Notify winners memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      winners-type: {label: Notify winners winners type, type: text, words: [winners type], values: {SQS: []}}
      batch-size: {label: Notify winners batch size, type: integer, words: [batch size, batch]}
      maximum-batching-window: {label: Notify winners maximum batching window, type: duration, unit: s, words: [maximum batching window, batching window]}
      sms: {label: Notify winners sms, type: boolean, words: [sms]}
      claim-window: {label: Notify winners claim window, type: duration, unit: d, words: [claim window]}
  winners-queue:
    label: Winners queue
    aliases: [winners queue, winners sqs queue, winners sqs, winner queue, winner sqs queue, winner sqs, draws winners queue, draws winners sqs queue, draws winners sqs]
    properties:
      visibility-timeout: {label: Winners queue visibility timeout, type: duration, unit: s, words: [visibility timeout, timeout]}
      retention: {label: Winners queue retention, type: duration, unit: s, words: [retention, keeps, kept, retained]}
      delay: {label: Winners queue delay, type: duration, unit: s, words: [delay]}
      receive-wait-time: {label: Winners queue receive wait time, type: duration, unit: s, words: [receive wait time, wait time]}
      sqs-managed-sse: {label: Winners queue sqs managed sse, type: boolean, words: [sqs managed sse, managed sse]}
  draw-failed-alarm:
    label: Draw failed alarm
    aliases: [draw failed alarm, draw failed metric alarm, draw failed cloudwatch alarm, draw failed alert, draws draw failed alarm, draws draw failed metric alarm, draws draw failed cloudwatch alarm, draws draw failed alert, draw failed, alarm, metric alarm, cloudwatch alarm, alert]
    properties:
      namespace: {label: Draw failed alarm namespace, type: text, words: [namespace], values: {AWS/Lambda: []}}
      statistic: {label: Draw failed alarm statistic, type: text, words: [statistic], values: {Sum: []}}
      period: {label: Draw failed alarm period, type: duration, unit: s, words: [period]}
      evaluation-periods: {label: Draw failed alarm evaluation periods, type: integer, words: [evaluation periods]}
      threshold: {label: Draw failed alarm threshold, type: integer, words: [threshold]}
      actions: {label: Draw failed alarm actions, type: boolean, words: [actions]}
  draws-stack:
    label: Draws stack
    aliases: [draws stack, draws stack service]
    properties:
      reserve-winners: {label: Draws stack reserve winners, type: integer, words: [reserve winners]}
  entries-api:
    label: Entries api
    aliases: [entries api, entries api gateway, entrie api, entrie api gateway, api, api gateway]
    properties:
      stage-name: {label: Entries api stage name, type: text, words: [stage name], values: {prod: []}}
      tracing: {label: Entries api tracing, type: boolean, words: [tracing]}
      cache-cluster: {label: Entries api cache cluster, type: boolean, words: [cache cluster]}
      minimum-compression-size: {label: Entries api minimum compression size, type: integer, words: [minimum compression size, compression size]}
      method-throttling-rate-limit: {label: Entries api method throttling rate limit, type: integer, words: [method throttling rate limit, rate limit]}
      method-throttling-burst-limit: {label: Entries api method throttling burst limit, type: integer, words: [method throttling burst limit, burst limit]}
      method-metrics: {label: Entries api method metrics, type: boolean, words: [method metrics]}
      method-data-trace: {label: Entries api method data trace, type: boolean, words: [method data trace, data trace]}
  submit-entry:
    label: Submit entry
    aliases: [submit entry, submit entry function, submit entry lambda, submit entry lambda function, entries submit entry, entries submit entry function, entries submit entry lambda, entries submit entry lambda function, submit entry service]
    properties:
      runtime: {label: Submit entry runtime, type: version, words: [runtime, version, nodejs, node]}
      language: {label: Submit entry language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      timeout: {label: Submit entry timeout, type: duration, unit: s, words: [timeout]}
      memory: {label: Submit entry memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      tracing: {label: Submit entry tracing, type: boolean, words: [tracing]}
      reserved-concurrency: {label: Submit entry reserved concurrency, type: integer, words: [reserved concurrency]}
      auto-publish-alias: {label: Submit entry auto publish alias, type: text, words: [auto publish alias, publish alias], values: {live: []}}
      provisioned-concurrency: {label: Submit entry provisioned concurrency, type: integer, words: [provisioned concurrency]}
      post-type: {label: Submit entry post type, type: text, words: [post type], values: {Api: []}}
      path: {label: Submit entry path, type: text, words: [path], values: {/entries: []}}
      method: {label: Submit entry method, type: text, words: [method], values: {post: []}}
      max-tickets-per-order: {label: Submit entry max tickets per order, type: integer, words: [max tickets per order, maximum tickets per order, tickets, per order]}
      captcha: {label: Submit entry captcha, type: boolean, words: [captcha]}
      allow-guest-entries: {label: Submit entry allow guest entries, type: boolean, words: [allow guest entries, guest entries]}
      log-level: {label: Submit entry log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      log-retention: {label: Submit entry log retention, type: duration, unit: d, words: [log retention, keeps, kept, retained, retention]}
  ticket-lookup:
    label: Ticket lookup
    aliases: [ticket lookup, ticket lookup function, ticket lookup lambda, ticket lookup lambda function, entries ticket lookup, entries ticket lookup function, entries ticket lookup lambda, entries ticket lookup lambda function]
    properties:
      runtime: {label: Ticket lookup runtime, type: version, words: [runtime, version, nodejs, node]}
      language: {label: Ticket lookup language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      timeout: {label: Ticket lookup timeout, type: duration, unit: s, words: [timeout]}
      memory: {label: Ticket lookup memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      tracing: {label: Ticket lookup tracing, type: boolean, words: [tracing]}
      get-type: {label: Ticket lookup get type, type: text, words: [get type], values: {Api: []}}
      method: {label: Ticket lookup method, type: text, words: [method], values: {get: []}}
      cache-ttl: {label: Ticket lookup cache ttl, type: duration, unit: s, words: [cache ttl, time to live, expires, ttl]}
      page-size: {label: Ticket lookup page size, type: integer, words: [page size, page]}
  tickets-table:
    label: Tickets table
    aliases: [tickets table, tickets dynamodb table, tickets dynamo table, tickets dynamodb, tickets dynamo, ticket table, ticket dynamodb table, ticket dynamo table, ticket dynamodb, ticket dynamo, entries tickets table, entries tickets dynamodb table, entries tickets dynamo table, entries tickets dynamodb, entries tickets dynamo]
    properties:
      billing-mode: {label: Tickets table billing mode, type: text, words: [billing mode], values: {pay_per_request: [on demand], provisioned: []}}
      deletion-protection: {label: Tickets table deletion protection, type: boolean, words: [deletion protection]}
      point-in-time-recovery: {label: Tickets table point in time recovery, type: boolean, words: [point in time recovery, time recovery]}
      time-to-live-attribute-name: {label: Tickets table time to live attribute name, type: text, words: [time to live attribute name, attribute name], values: {expiresAt: []}}
      time-to-live: {label: Tickets table time to live, type: boolean, words: [time to live, to live]}
      partition-key: {label: Tickets table partition key, type: text, words: [partition key, hash key], values: {ticketId: []}}
  entries-stack:
    label: Entries stack
    aliases: [entries stack, entries stack service]
    properties:
      max-tickets-per-order: {label: Entries stack max tickets per order, type: integer, words: [max tickets per order, maximum tickets per order, tickets, per order]}
  send-payout:
    label: Send payout
    aliases: [send payout, send payout function, send payout lambda, send payout lambda function, payouts send payout, payouts send payout function, payouts send payout lambda, payouts send payout lambda function]
    properties:
      runtime: {label: Send payout runtime, type: version, words: [runtime, version, java]}
      language: {label: Send payout language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      memory: {label: Send payout memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      timeout: {label: Send payout timeout, type: duration, unit: s, words: [timeout]}
      requests-type: {label: Send payout requests type, type: text, words: [requests type], values: {SQS: []}}
      batch-size: {label: Send payout batch size, type: integer, words: [batch size, batch]}
      scaling-maximum-concurrency: {label: Send payout scaling maximum concurrency, type: integer, words: [scaling maximum concurrency, scaling concurrency, concurrent, concurrency]}
      manual-review-amount: {label: Send payout manual review amount, type: integer, words: [manual review amount, review amount]}
      require-kyc: {label: Send payout require kyc, type: boolean, words: [require kyc]}
      bank-timeout: {label: Send payout bank timeout, type: duration, unit: ms, words: [bank timeout]}
      instant-payouts: {label: Send payout instant payouts, type: boolean, words: [instant payouts]}
  payout-queue:
    label: Payout queue
    aliases: [payout queue, payout sqs queue, payout sqs, payouts payout queue, payouts payout sqs queue, payouts payout sqs]
    properties:
      fifo: {label: Payout queue fifo, type: boolean, words: [fifo]}
      content-based-deduplication: {label: Payout queue content based deduplication, type: boolean, words: [content based deduplication, based deduplication]}
      visibility-timeout: {label: Payout queue visibility timeout, type: duration, unit: s, words: [visibility timeout, timeout]}
      max-receive-count: {label: Payout queue max receive count, type: integer, words: [max receive count, receives, attempts, tries]}
      retention: {label: Payout queue retention, type: duration, unit: s, words: [retention, keeps, kept, retained]}
  payout-dead-letter-queue:
    label: Payout dead letter queue
    aliases: [payout dead letter queue, payout dlq, payout dead letter, payout deadletter, payouts payout dead letter queue, payouts payout dlq, payouts payout dead letter, payouts payout deadletter, dead letter queue, dlq, dead letter, deadletter]
    properties:
      fifo: {label: Payout dead letter queue fifo, type: boolean, words: [fifo]}
      retention: {label: Payout dead letter queue retention, type: duration, unit: s, words: [retention, keeps, kept, retained]}
      visibility-timeout: {label: Payout dead letter queue visibility timeout, type: duration, unit: s, words: [visibility timeout, timeout]}
  ledger-table:
    label: Ledger table
    aliases: [ledger table, ledger dynamodb table, ledger dynamo table, ledger dynamodb, ledger dynamo, payouts ledger table, payouts ledger dynamodb table, payouts ledger dynamo table, payouts ledger dynamodb, payouts ledger dynamo, ledger]
    properties:
      billing-mode: {label: Ledger table billing mode, type: text, words: [billing mode], values: {pay_per_request: [on demand], provisioned: []}}
      provisioned-throughput-read-capacity-units: {label: Ledger table provisioned throughput read capacity units, type: integer, words: [provisioned throughput read capacity units]}
      provisioned-throughput-write-capacity-units: {label: Ledger table provisioned throughput write capacity units, type: integer, words: [provisioned throughput write capacity units]}
      encryption: {label: Ledger table encryption, type: boolean, words: [encryption, encrypted]}
      contributor-insights: {label: Ledger table contributor insights, type: boolean, words: [contributor insights]}
      partition-key: {label: Ledger table partition key, type: text, words: [partition key, hash key], values: {payoutId: []}}
  payouts-stack:
    label: Payouts stack
    aliases: [payouts stack, payouts stack service]
    properties:
      manual-review-amount: {label: Payouts stack manual review amount, type: integer, words: [manual review amount, review amount]}
      require-kyc: {label: Payouts stack require kyc, type: boolean, words: [require kyc]}
