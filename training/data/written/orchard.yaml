version: 1
systems:
  dashboard-distribution:
    label: Dashboard distribution
    aliases: [dashboard distribution, dashboard cdn, dashboard cloudfront, dashboard cloud front, dashboard cloudfront distribution, orchard dashboard distribution, orchard dashboard cdn, orchard dashboard cloudfront, orchard dashboard cloud front, orchard dashboard cloudfront distribution, dashboard, distribution, cdn, cloudfront, cloud front, cloudfront distribution]
    properties:
      enabled: {label: Dashboard distribution enabled, type: boolean, words: [enabled, 'on', 'off']}
      ipv6: {label: Dashboard distribution ipv6, type: boolean, words: [ipv6]}
      price-class: {label: Dashboard distribution price class, type: text, words: [price class], values: {PriceClass_100: []}}
      origin-connection-attempts: {label: Dashboard distribution origin connection attempts, type: integer, words: [origin connection attempts, connection attempts, attempts]}
      origin-connection-timeout: {label: Dashboard distribution origin connection timeout, type: duration, unit: s, words: [origin connection timeout, connection timeout, timeout]}
      default-cache-behavior-viewer-protocol-policy: {label: Dashboard distribution default cache behavior viewer protocol policy, type: text, words: [default cache behavior viewer protocol policy, cache behavior viewer protocol policy, protocol policy], values: {redirect-to-https: []}}
      default-cache-behavior-compress: {label: Dashboard distribution default cache behavior compress, type: boolean, words: [default cache behavior compress, cache behavior compress, behavior compress]}
      default-cache-behavior-ttl: {label: Dashboard distribution default cache behavior ttl, type: duration, unit: s, words: [default cache behavior ttl]}
      default-cache-behavior-max-ttl: {label: Dashboard distribution default cache behavior max ttl, type: duration, unit: s, words: [default cache behavior max ttl, default cache behavior maximum ttl]}
      forwarded-values-query-string: {label: Dashboard distribution forwarded values query string, type: boolean, words: [forwarded values query string, query string]}
      cookies-forward: {label: Dashboard distribution cookies forward, type: text, words: [cookies forward], values: {none: []}}
      geo-restriction-type: {label: Dashboard distribution geo restriction type, type: text, words: [geo restriction type, restriction type], values: {none: []}}
      viewer-certificate-cloudfront-default: {label: Dashboard distribution viewer certificate cloudfront default, type: boolean, words: [viewer certificate cloudfront default, viewer certificate cloudfront, certificate cloudfront]}
  sensor-ingest:
    label: Sensor ingest
    aliases: [sensor ingest, orchard sensor ingest, sensor ingest function, sensor ingest lambda, sensor ingest lambda function, orchard sensor ingest function, orchard sensor ingest lambda, orchard sensor ingest lambda function, sensor ingest service]
    properties:
      runtime: {label: Sensor ingest runtime, type: version, words: [runtime, version, python]}
      language: {label: Sensor ingest language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      memory: {label: Sensor ingest memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      timeout: {label: Sensor ingest timeout, type: duration, unit: s, words: [timeout]}
      reserved-concurrency: {label: Sensor ingest reserved concurrency, type: integer, words: [reserved concurrency, concurrent, concurrency]}
      publish: {label: Sensor ingest publish, type: boolean, words: [publish]}
      log-level: {label: Sensor ingest log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      drop-duplicates: {label: Sensor ingest drop duplicates, type: boolean, words: [drop duplicates]}
      log-retention: {label: Sensor ingest log retention, type: duration, unit: d, words: [log retention, keeps, kept, retained, retention]}
      batch-size: {label: Sensor ingest batch size, type: integer, words: [batch size, batch]}
      maximum-batching-window: {label: Sensor ingest maximum batching window, type: duration, unit: s, words: [maximum batching window, batching window]}
      enabled: {label: Sensor ingest enabled, type: boolean, words: [enabled, 'on', 'off']}
  fruit-grader:
    label: Fruit grader
    aliases: [fruit grader, orchard fruit grader, fruit grader function, fruit grader lambda, fruit grader lambda function, orchard fruit grader function, orchard fruit grader lambda, orchard fruit grader lambda function]
    properties:
      package-type: {label: Fruit grader package type, type: text, words: [package type], values: {Image: []}}
      memory: {label: Fruit grader memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      timeout: {label: Fruit grader timeout, type: duration, unit: s, words: [timeout]}
      ephemeral-storage: {label: Fruit grader ephemeral storage, type: size, unit: MiB, words: [ephemeral storage]}
      min-confidence: {label: Fruit grader min confidence, type: number, words: [min confidence]}
      save-debug-images: {label: Fruit grader save debug images, type: boolean, words: [save debug images, debug images]}
  frost-alert:
    label: Frost alert
    aliases: [frost alert, orchard frost alert, frost alert function, frost alert lambda, frost alert lambda function, orchard frost alert function, orchard frost alert lambda, orchard frost alert lambda function]
    properties:
      runtime: {label: Frost alert runtime, type: version, words: [runtime, version, nodejs, node]}
      language: {label: Frost alert language, type: text, words: [language, written in], values: {python: [], nodejs: [node], java: [], dotnet: [], ruby: [], go: [golang]}}
      memory: {label: Frost alert memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      timeout: {label: Frost alert timeout, type: duration, unit: s, words: [timeout]}
      sms: {label: Frost alert sms, type: boolean, words: [sms]}
      forecast: {label: Frost alert forecast, type: duration, unit: h, words: [forecast]}
      dry-run: {label: Frost alert dry run, type: boolean, words: [dry run]}
  frost-check-schedule:
    label: Frost check schedule
    aliases: [frost check schedule, frost check scheduler schedule, frost check schedule service, orchard frost check schedule]
    properties:
      schedule: {label: Frost check schedule schedule, type: duration, unit: s, words: [schedule]}
      state: {label: Frost check schedule state, type: boolean, words: [state]}
      flexible-time-window-mode: {label: Frost check schedule flexible time window mode, type: boolean, words: [flexible time window mode, window mode]}
      retry-policy-maximum-attempts: {label: Frost check schedule retry policy maximum attempts, type: integer, words: [retry policy maximum attempts, retry policy attempts, policy attempts, attempts]}
      retry-policy-maximum-event-age: {label: Frost check schedule retry policy maximum event age, type: duration, unit: s, words: [retry policy maximum event age, retry policy event age, event age]}
  infrastructure:
    label: Infrastructure
    aliases: [infrastructure, aws provider, infrastructure service, orchard infrastructure, aws, stack]
    properties:
      region: {label: Infrastructure region, type: text, words: [region], values: {us-east-1: [virginia], us-east-2: [ohio], us-west-2: [oregon], eu-west-1: [ireland], eu-west-2: [london], eu-central-1: [frankfurt], ap-northeast-1: [tokyo], ap-southeast-1: [singapore], ap-southeast-2: [sydney]}}
  telemetry-queue:
    label: Telemetry queue
    aliases: [telemetry queue, orchard telemetry queue, telemetry sqs queue, telemetry sqs, orchard telemetry sqs queue, orchard telemetry sqs]
    properties:
      visibility-timeout: {label: Telemetry queue visibility timeout, type: duration, unit: s, words: [visibility timeout, timeout]}
      retention: {label: Telemetry queue retention, type: duration, unit: s, words: [retention, keeps, kept, retained]}
      receive-wait-time: {label: Telemetry queue receive wait time, type: duration, unit: s, words: [receive wait time, wait time]}
      max-message-size: {label: Telemetry queue max message size, type: size, unit: B, words: [max message size, maximum message size, message size]}
      sqs-managed-sse: {label: Telemetry queue sqs managed sse, type: boolean, words: [sqs managed sse, managed sse]}
      max-receive-count: {label: Telemetry queue max receive count, type: integer, words: [max receive count, receives, attempts, tries]}
  telemetry-dead-letter-queue:
    label: Telemetry dead letter queue
    aliases: [telemetry dead letter queue, telemetry dlq, telemetry dead letter, telemetry deadletter, orchard telemetry dead letter queue, orchard telemetry dlq, orchard telemetry dead letter, orchard telemetry deadletter, dead letter queue, dlq, dead letter, deadletter]
    properties:
      retention: {label: Telemetry dead letter queue retention, type: duration, unit: s, words: [retention, keeps, kept, retained]}
      visibility-timeout: {label: Telemetry dead letter queue visibility timeout, type: duration, unit: s, words: [visibility timeout, timeout]}
  grading-jobs-queue:
    label: Grading jobs queue
    aliases: [grading jobs queue, orchard grading jobs fifo queue, grading jobs sqs queue, grading jobs sqs, grading job queue, grading job sqs queue, grading job sqs, orchard grading jobs queue, orchard grading jobs sqs queue, orchard grading jobs sqs, grading jobs]
    properties:
      fifo: {label: Grading jobs queue fifo, type: boolean, words: [fifo]}
      content-based-deduplication: {label: Grading jobs queue content based deduplication, type: boolean, words: [content based deduplication, based deduplication]}
      visibility-timeout: {label: Grading jobs queue visibility timeout, type: duration, unit: s, words: [visibility timeout, timeout]}
      delay: {label: Grading jobs queue delay, type: duration, unit: s, words: [delay]}
      retention: {label: Grading jobs queue retention, type: duration, unit: s, words: [retention, keeps, kept, retained]}
  readings-table:
    label: Readings table
    aliases: [readings table, orchard readings table, readings dynamodb table, readings dynamo table, readings dynamodb, readings dynamo, reading table, reading dynamodb table, reading dynamo table, reading dynamodb, reading dynamo, orchard readings dynamodb table, orchard readings dynamo table, orchard readings dynamodb, orchard readings dynamo, readings, table, dynamodb table, dynamo table, dynamodb, dynamo]
    properties:
      billing-mode: {label: Readings table billing mode, type: text, words: [billing mode], values: {pay_per_request: [on demand], provisioned: []}}
      read-capacity: {label: Readings table read capacity, type: integer, words: [read capacity]}
      write-capacity: {label: Readings table write capacity, type: integer, words: [write capacity]}
      partition-key: {label: Readings table partition key, type: text, words: [partition key, hash key], values: {probe_id: []}}
      stream: {label: Readings table stream, type: boolean, words: [stream]}
      deletion-protection: {label: Readings table deletion protection, type: boolean, words: [deletion protection]}
      attribute-name: {label: Readings table attribute name, type: text, words: [attribute name], values: {probe_id: []}}
      ttl-attribute-name: {label: Readings table ttl attribute name, type: text, words: [ttl attribute name], values: {expires_at: []}}
      ttl: {label: Readings table ttl, type: boolean, words: [ttl, time to live, expires]}
      point-in-time-recovery: {label: Readings table point in time recovery, type: boolean, words: [point in time recovery, time recovery]}
  bin-photos-bucket:
    label: Bin photos bucket
    aliases: [bin photos bucket, orchard bin photos bucket, bin photos s3 bucket, bin photo bucket, bin photo s3 bucket, orchard bin photos s3 bucket, bin photos]
    properties:
      bucket: {label: Bin photos bucket bucket, type: text, words: [bucket], values: {orchard-bin-photos: []}}
      force-destroy: {label: Bin photos bucket force destroy, type: boolean, words: [force destroy]}
      versioning-status: {label: Bin photos bucket versioning status, type: boolean, words: [versioning status]}
      block-public-acls: {label: Bin photos bucket block public acls, type: boolean, words: [block public acls, public acls]}
      block-public-policy: {label: Bin photos bucket block public policy, type: boolean, words: [block public policy, public policy]}
      rule-status: {label: Bin photos bucket rule status, type: boolean, words: [rule status]}
      transition: {label: Bin photos bucket transition, type: duration, unit: d, words: [transition]}
      transition-storage-class: {label: Bin photos bucket transition storage class, type: text, words: [transition storage class, storage class], values: {GLACIER: []}}
      retention: {label: Bin photos bucket retention, type: duration, unit: d, words: [retention, keeps, kept, retained]}
      abort-incomplete-multipart-upload-days-after-initiation: {label: Bin photos bucket abort incomplete multipart upload days after initiation, type: integer, words: [abort incomplete multipart upload days after initiation, after initiation]}
  harvest-reports-bucket:
    label: Harvest reports bucket
    aliases: [harvest reports bucket, orchard harvest reports bucket, harvest reports s3 bucket, harvest report bucket, harvest report s3 bucket, orchard harvest reports s3 bucket, harvest reports]
    properties:
      bucket: {label: Harvest reports bucket bucket, type: text, words: [bucket], values: {orchard-harvest-reports: []}}
  grader-repository:
    label: Grader repository
    aliases: [grader repository, orchard grader repository, grader ecr repository, grader ecr, grader registry, orchard grader ecr repository, orchard grader ecr, orchard grader registry, repository, ecr repository, ecr, registry]
    properties:
      image-tag-mutability: {label: Grader repository image tag mutability, type: text, words: [image tag mutability, tag mutability], values: {mutable: [], immutable: []}}
      force-delete: {label: Grader repository force delete, type: boolean, words: [force delete]}
      image-scanning-scan-on-push: {label: Grader repository image scanning scan on push, type: boolean, words: [image scanning scan on push, on push]}
  grower-data-key:
    label: Grower data key
    aliases: [grower data key, grower data kms key, orchard grower data key, orchard grower data kms key, grower key, grower data, key, kms key]
    properties:
      deletion-window: {label: Grower data key deletion window, type: duration, unit: d, words: [deletion window]}
      key-rotation: {label: Grower data key key rotation, type: boolean, words: [key rotation]}
      rotation-period: {label: Grower data key rotation period, type: duration, unit: d, words: [rotation period]}
      multi-region: {label: Grower data key multi region, type: boolean, words: [multi region]}
  orchard-stack:
    label: Orchard stack
    aliases: [orchard stack, orchard stack service]
    properties:
      region: {label: Orchard stack region, type: text, words: [region], values: {us-east-1: [virginia], us-east-2: [ohio], us-west-2: [oregon], eu-west-1: [ireland], eu-west-2: [london], eu-central-1: [frankfurt], ap-northeast-1: [tokyo], ap-southeast-1: [singapore], ap-southeast-2: [sydney]}}
      grader-memory: {label: Orchard stack grader memory, type: size, unit: MB, words: [grader memory]}
      log-retention: {label: Orchard stack log retention, type: duration, unit: d, words: [log retention, keeps, kept, retained, retention]}
      frost-sms: {label: Orchard stack frost sms, type: boolean, words: [frost sms]}
