version: 1
systems:
  choir:
    label: Choir
    aliases: [choir]
    properties:
      stage-name: {label: Choir stage name, type: text, words: ["stage name", "stage"], values: {"live": ["live"], "prod": ["prod"], "v2": ["v2"]}}
      log-level: {label: Choir log level, type: text, words: ["log level"], values: {"INFO": ["INFO"], "WARN": ["WARN", "warning"], "DEBUG": ["DEBUG"]}}
      key-name: {label: Choir key name, type: text, words: ["key name", "key pair"], values: {"choir-ops": ["choir-ops"], "choir-deploy": ["choir-deploy"]}}
      ssh-location: {label: Choir ssh location, type: text, words: ["ssh location"], values: {"10.12.0.0/24": ["10.12.0.0/24"], "10.12.0.0/16": ["10.12.0.0/16"]}}
      log-retention-in-days: {label: Choir log retention in days, type: duration, unit: d, words: ["log retention in days", "log retention"]}
      enable-waf: {label: Choir enable waf, type: boolean, words: ["enable waf", "waf"]}
      db-allocated-storage: {label: Choir db allocated storage, type: size, unit: GB, words: ["db allocated storage", "db storage"]}
      db-engine-version: {label: Choir db engine version, type: version, words: ["db engine version", "db version"]}
      db-multi-az: {label: Choir db multi az, type: boolean, words: ["db multi az", "multi az"]}
  transcode-audio-function:
    label: Transcode audio function
    aliases: [transcode audio function]
    properties:
      memory-size: {label: Transcode audio function memory size, type: size, unit: MB, words: ["memory size", "memory"]}
      timeout: {label: Transcode audio function timeout, type: duration, unit: s, words: ["timeout"]}
      ephemeral-storage-size: {label: Transcode audio function ephemeral storage size, type: size, unit: MB, words: ["ephemeral storage size", "ephemeral storage"]}
      reserved-concurrent-executions: {label: Transcode audio function reserved concurrent executions, type: integer, words: ["reserved concurrent executions", "concurrency"]}
      architectures: {label: Transcode audio function architectures, type: text, words: ["architectures"], values: {"arm64": ["arm64", "arm", "graviton"], "x86_64": ["x86_64", "x86"]}}
      events-batch-size: {label: Transcode audio function events batch size, type: integer, words: ["events batch size", "batch size"]}
      events-maximum-batching-window-in-seconds: {label: Transcode audio function events maximum batching window in seconds, type: duration, unit: s, words: ["events maximum batching window in seconds", "batching window"]}
  resize-artwork-function:
    label: Resize artwork function
    aliases: [resize artwork function]
    properties:
      memory-size: {label: Resize artwork function memory size, type: size, unit: MB, words: ["memory size", "memory"]}
      timeout: {label: Resize artwork function timeout, type: duration, unit: s, words: ["timeout"]}
      runtime: {label: Resize artwork function runtime, type: text, words: ["runtime"], values: {"nodejs20.x": ["nodejs20.x", "node 20"], "python3.12": ["python3.12", "python 3.12"], "java21": ["java21", "java 21"]}}
      handler: {label: Resize artwork function handler, type: text, words: ["handler"], values: {"src/resize.handler": ["src/resize.handler"], "app.lambda_handler": ["app.lambda_handler"]}}
      provisioned-concurrent-executions: {label: Resize artwork function provisioned concurrent executions, type: integer, words: ["provisioned concurrent executions", "provisioned concurrency"]}
      event-invoke-config-maximum-retry-attempts: {label: Resize artwork function event invoke config maximum retry attempts, type: integer, words: ["event invoke config maximum retry attempts", "retry attempts"]}
  transcode-queue:
    label: Transcode queue
    aliases: [transcode queue]
    properties:
      visibility-timeout: {label: Transcode queue visibility timeout, type: duration, unit: s, words: ["visibility timeout"]}
      message-retention-period: {label: Transcode queue message retention period, type: duration, unit: s, words: ["message retention period", "retention"]}
      redrive-policy-max-receive-count: {label: Transcode queue redrive policy max receive count, type: integer, words: ["redrive policy max receive count", "max receive count"]}
      receive-message-wait-time-seconds: {label: Transcode queue receive message wait time seconds, type: duration, unit: s, words: ["receive message wait time seconds", "wait time"]}
      maximum-message-size: {label: Transcode queue maximum message size, type: size, unit: B, words: ["maximum message size", "message size"]}
      fifo-queue: {label: Transcode queue fifo queue, type: boolean, words: ["fifo queue", "fifo"]}
  transcode-dead-letter-queue:
    label: Transcode dead letter queue
    aliases: [transcode dead letter queue]
    properties:
      message-retention-period: {label: Transcode dead letter queue message retention period, type: duration, unit: s, words: ["message retention period", "retention"]}
      visibility-timeout: {label: Transcode dead letter queue visibility timeout, type: duration, unit: s, words: ["visibility timeout"]}
      delay-seconds: {label: Transcode dead letter queue delay seconds, type: duration, unit: s, words: ["delay seconds", "delay"]}
      sqs-managed-sse-enabled: {label: Transcode dead letter queue sqs managed sse enabled, type: boolean, words: ["sqs managed sse enabled", "sse"]}
  scores-table:
    label: Scores table
    aliases: [scores table]
    properties:
      billing-mode: {label: Scores table billing mode, type: text, words: ["billing mode"], values: {"PAY_PER_REQUEST": ["PAY_PER_REQUEST", "pay per request", "on-demand"], "PROVISIONED": ["PROVISIONED"]}}
      hash-key-attribute-name: {label: Scores table hash key attribute name, type: text, words: ["hash key attribute name", "hash key"], values: {"scoreId": ["scoreId"], "ensembleId": ["ensembleId"]}}
      range-key-attribute-name: {label: Scores table range key attribute name, type: text, words: ["range key attribute name", "range key"], values: {"revision": ["revision"], "createdAt": ["createdAt"]}}
      point-in-time-recovery-enabled: {label: Scores table point in time recovery enabled, type: boolean, words: ["point in time recovery enabled", "point in time recovery"]}
      stream-view-type: {label: Scores table stream view type, type: text, words: ["stream view type", "stream"], values: {"NEW_AND_OLD_IMAGES": ["NEW_AND_OLD_IMAGES", "new and old images"], "KEYS_ONLY": ["KEYS_ONLY", "keys only"]}}
      deletion-protection-enabled: {label: Scores table deletion protection enabled, type: boolean, words: ["deletion protection enabled", "deletion protection"]}
  sessions-table:
    label: Sessions table
    aliases: [sessions table]
    properties:
      read-capacity-units: {label: Sessions table read capacity units, type: integer, words: ["read capacity units", "read capacity"]}
      write-capacity-units: {label: Sessions table write capacity units, type: integer, words: ["write capacity units", "write capacity"]}
      time-to-live-enabled: {label: Sessions table time to live enabled, type: boolean, words: ["time to live enabled", "ttl"]}
      time-to-live-attribute-name: {label: Sessions table time to live attribute name, type: text, words: ["time to live attribute name", "ttl attribute"], values: {"expiresAt": ["expiresAt"], "purgeAfter": ["purgeAfter"]}}
      point-in-time-recovery-enabled: {label: Sessions table point in time recovery enabled, type: boolean, words: ["point in time recovery enabled", "point in time recovery"]}
  members-api:
    label: Members api
    aliases: [members api]
    properties:
      throttling-rate-limit: {label: Members api throttling rate limit, type: number, words: ["throttling rate limit", "rate limit"]}
      throttling-burst-limit: {label: Members api throttling burst limit, type: integer, words: ["throttling burst limit", "burst limit"]}
      endpoint-configuration-type: {label: Members api endpoint configuration type, type: text, words: ["endpoint configuration type", "endpoint type"], values: {"REGIONAL": ["REGIONAL"], "EDGE": ["EDGE", "edge-optimized"], "PRIVATE": ["PRIVATE"]}}
      tracing-enabled: {label: Members api tracing enabled, type: boolean, words: ["tracing enabled", "tracing"]}
      cache-cluster-enabled: {label: Members api cache cluster enabled, type: boolean, words: ["cache cluster enabled", "cache cluster"]}
      minimum-compression-size: {label: Members api minimum compression size, type: size, unit: B, words: ["minimum compression size", "compression size"]}
      cors-max-age: {label: Members api cors max age, type: duration, unit: s, words: ["cors max age", "max age"]}
      usage-plan-quota-limit: {label: Members api usage plan quota limit, type: integer, words: ["usage plan quota limit", "quota"]}
  partner-api:
    label: Partner api
    aliases: [partner api]
    properties:
      throttling-rate-limit: {label: Partner api throttling rate limit, type: number, words: ["throttling rate limit", "rate limit"]}
      timeout-in-millis: {label: Partner api timeout in millis, type: duration, unit: ms, words: ["timeout in millis", "timeout"]}
      payload-format-version: {label: Partner api payload format version, type: version, words: ["payload format version", "payload format"]}
      disable-execute-api-endpoint: {label: Partner api disable execute api endpoint, type: boolean, words: ["disable execute api endpoint"]}
      cors-allow-credentials: {label: Partner api cors allow credentials, type: boolean, words: ["cors allow credentials", "allow credentials"]}
  media-distribution:
    label: Media distribution
    aliases: [media distribution]
    properties:
      default-ttl: {label: Media distribution default ttl, type: duration, unit: s, words: ["default ttl"]}
      max-ttl: {label: Media distribution max ttl, type: duration, unit: s, words: ["max ttl"]}
      price-class: {label: Media distribution price class, type: text, words: ["price class"], values: {"PriceClass_100": ["PriceClass_100", "price class 100"], "PriceClass_All": ["PriceClass_All", "price class all"]}}
      viewer-protocol-policy: {label: Media distribution viewer protocol policy, type: text, words: ["viewer protocol policy"], values: {"redirect-to-https": ["redirect-to-https", "redirects to https"], "https-only": ["https-only", "https only"]}}
      default-root-object: {label: Media distribution default root object, type: text, words: ["default root object", "root object"], values: {"index.html": ["index.html"], "error.html": ["error.html"]}}
      compress: {label: Media distribution compress, type: boolean, words: ["compress"]}
      ipv6-enabled: {label: Media distribution ipv6 enabled, type: boolean, words: ["ipv6 enabled", "ipv6"]}
      origin-read-timeout: {label: Media distribution origin read timeout, type: duration, unit: s, words: ["origin read timeout", "origin timeout"]}
  web-auto-scaling-group:
    label: Web auto scaling group
    aliases: [web auto scaling group]
    properties:
      min-size: {label: Web auto scaling group min size, type: integer, words: ["min size"]}
      max-size: {label: Web auto scaling group max size, type: integer, words: ["max size"]}
      desired-capacity: {label: Web auto scaling group desired capacity, type: integer, words: ["desired capacity"]}
      launch-template-instance-type: {label: Web auto scaling group launch template instance type, type: text, words: ["launch template instance type", "instance type"], values: {"c7g.large": ["c7g.large"], "t3.small": ["t3.small"], "m5.large": ["m5.large"]}}
      launch-template-volume-size: {label: Web auto scaling group launch template volume size, type: size, unit: GB, words: ["launch template volume size", "volume size"]}
      health-check-grace-period: {label: Web auto scaling group health check grace period, type: duration, unit: s, words: ["health check grace period", "grace period"]}
      health-check-type: {label: Web auto scaling group health check type, type: text, words: ["health check type"], values: {"ELB": ["ELB"], "EC2": ["EC2"]}}
      scaling-policy-target-value: {label: Web auto scaling group scaling policy target value, type: number, words: ["scaling policy target value", "target value"]}
  mixer-auto-scaling-group:
    label: Mixer auto scaling group
    aliases: [mixer auto scaling group]
    properties:
      min-size: {label: Mixer auto scaling group min size, type: integer, words: ["min size"]}
      max-size: {label: Mixer auto scaling group max size, type: integer, words: ["max size"]}
      cooldown: {label: Mixer auto scaling group cooldown, type: duration, unit: s, words: ["cooldown"]}
      capacity-rebalance: {label: Mixer auto scaling group capacity rebalance, type: boolean, words: ["capacity rebalance"]}
      launch-template-instance-type: {label: Mixer auto scaling group launch template instance type, type: text, words: ["launch template instance type", "instance type"], values: {"c6i.2xlarge": ["c6i.2xlarge"], "c6i.8xlarge": ["c6i.8xlarge"]}}
  web-target-group:
    label: Web target group
    aliases: [web target group]
    properties:
      port: {label: Web target group port, type: integer, words: ["port"]}
      health-check-path: {label: Web target group health check path, type: text, words: ["health check path"], values: {"/status": ["/status"], "/health": ["/health"], "/ping": ["/ping"]}}
      health-check-interval-seconds: {label: Web target group health check interval seconds, type: duration, unit: s, words: ["health check interval seconds", "interval"]}
      unhealthy-threshold-count: {label: Web target group unhealthy threshold count, type: integer, words: ["unhealthy threshold count", "unhealthy threshold"]}
      healthy-threshold-count: {label: Web target group healthy threshold count, type: integer, words: ["healthy threshold count", "healthy threshold"]}
      deregistration-delay-timeout-seconds: {label: Web target group deregistration delay timeout seconds, type: duration, unit: s, words: ["deregistration delay timeout seconds", "deregistration delay"]}
      stickiness-enabled: {label: Web target group stickiness enabled, type: boolean, words: ["stickiness enabled", "stickiness"]}
  queue-depth-alarm:
    label: Queue depth alarm
    aliases: [queue depth alarm]
    properties:
      threshold: {label: Queue depth alarm threshold, type: number, words: ["threshold"]}
      evaluation-periods: {label: Queue depth alarm evaluation periods, type: integer, words: ["evaluation periods"]}
      period: {label: Queue depth alarm period, type: duration, unit: s, words: ["period"]}
      statistic: {label: Queue depth alarm statistic, type: text, words: ["statistic"], values: {"Maximum": ["Maximum", "max"], "Sum": ["Sum"], "Average": ["Average"]}}
  api-errors-alarm:
    label: Api errors alarm
    aliases: [api errors alarm]
    properties:
      evaluation-periods: {label: Api errors alarm evaluation periods, type: integer, words: ["evaluation periods"]}
      datapoints-to-alarm: {label: Api errors alarm datapoints to alarm, type: integer, words: ["datapoints to alarm", "datapoints"]}
      treat-missing-data: {label: Api errors alarm treat missing data, type: text, words: ["treat missing data", "missing data"], values: {"notBreaching": ["notBreaching", "not breaching"], "breaching": ["breaching"]}}
      actions-enabled: {label: Api errors alarm actions enabled, type: boolean, words: ["actions enabled", "actions"]}
  royalties-schedule:
    label: Royalties schedule
    aliases: [royalties schedule]
    properties:
      schedule-expression-rate: {label: Royalties schedule schedule expression rate, type: duration, unit: h, words: ["schedule expression rate", "rate"]}
      schedule-expression-timezone: {label: Royalties schedule schedule expression timezone, type: text, words: ["schedule expression timezone", "timezone"], values: {"Europe/Vienna": ["Europe/Vienna", "vienna"], "UTC": ["UTC"]}}
      enabled: {label: Royalties schedule enabled, type: boolean, words: ["enabled"]}
      flexible-time-window-maximum-window-in-minutes: {label: Royalties schedule flexible time window maximum window in minutes, type: duration, unit: min, words: ["flexible time window maximum window in minutes", "time window"]}
      ecs-task-cpu: {label: Royalties schedule ecs task cpu, type: cpu, words: ["ecs task cpu", "cpu"]}
      retry-policy-maximum-retry-attempts: {label: Royalties schedule retry policy maximum retry attempts, type: integer, words: ["retry policy maximum retry attempts", "retry attempts"]}
