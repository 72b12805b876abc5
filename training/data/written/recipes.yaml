version: 1
systems:
  import-fn:
    label: "Import function"
    aliases: ["import function", "import lambda", "importer"]
    properties:
      timeout: {label: "Import function timeout", type: duration, unit: s, words: ["timeout"]}
      memory-size: {label: "Import function memory size", type: size, unit: MB, words: ["memory size", "memory"]}
      ephemeral-storage-size: {label: "Import function ephemeral storage size", type: size, unit: MB, words: ["ephemeral storage size", "ephemeral storage"]}
      reserved-concurrent-executions: {label: "Import function reserved concurrent executions", type: integer, words: ["reserved concurrent executions", "reserved concurrency"]}
      provisioned-concurrent-executions: {label: "Import function provisioned concurrent executions", type: integer, words: ["provisioned concurrent executions", "provisioned concurrency"]}
      runtime: {label: "Import function runtime", type: text, words: ["runtime"], values: {"python3.12": ["python3.12", "python 3.12"], "python3.11": ["python3.11", "python 3.11"], "nodejs20.x": ["nodejs20.x", "node 20"], "java21": ["java21", "java 21"]}}
      architectures: {label: "Import function architectures", type: text, words: ["architectures", "architecture"], values: {"arm64": ["arm64", "graviton", "arm"], "x86_64": ["x86_64", "x86", "intel"]}}
      batch-size: {label: "Import function batch size", type: integer, words: ["batch size"]}
      maximum-batching-window: {label: "Import function maximum batching window", type: duration, unit: s, words: ["maximum batching window", "batching window"]}
      tracing-enabled: {label: "Import function tracing enabled", type: boolean, words: ["tracing enabled", "tracing"]}
      log-level: {label: "Import function log level", type: text, words: ["log level"], values: {"debug": ["debug"], "info": ["info"], "warn": ["warn", "warning"], "error": ["error"]}}
  thumbnail-fn:
    label: "Thumbnail function"
    aliases: ["thumbnail function", "thumbnail lambda", "thumbnailer"]
    properties:
      timeout: {label: "Thumbnail function timeout", type: duration, unit: s, words: ["timeout"]}
      memory-size: {label: "Thumbnail function memory size", type: size, unit: MB, words: ["memory size", "memory"]}
      maximum-retry-attempts: {label: "Thumbnail function maximum retry attempts", type: integer, words: ["maximum retry attempts", "retry attempts"]}
      maximum-event-age: {label: "Thumbnail function maximum event age", type: duration, unit: s, words: ["maximum event age", "event age"]}
      reserved-concurrent-executions: {label: "Thumbnail function reserved concurrent executions", type: integer, words: ["reserved concurrent executions", "reserved concurrency"]}
      schedule-enabled: {label: "Thumbnail function schedule enabled", type: boolean, words: ["schedule enabled", "schedule"]}
      schedule-rate: {label: "Thumbnail function schedule rate", type: duration, unit: min, words: ["schedule rate", "rate"]}
      sharp-layer-version: {label: "Thumbnail function sharp layer version", type: version, words: ["sharp layer version", "sharp version"]}
      jpeg-quality: {label: "Thumbnail function jpeg quality", type: number, words: ["jpeg quality", "quality"]}
  ingest-queue:
    label: "Ingest queue"
    aliases: ["ingest queue", "ingest"]
    properties:
      visibility-timeout: {label: "Ingest queue visibility timeout", type: duration, unit: s, words: ["visibility timeout", "visibility"]}
      message-retention-period: {label: "Ingest queue message retention period", type: duration, unit: s, words: ["message retention period", "retention"]}
      delay-seconds: {label: "Ingest queue delay seconds", type: duration, unit: s, words: ["delay seconds", "delay"]}
      receive-message-wait-time-seconds: {label: "Ingest queue receive message wait time seconds", type: duration, unit: s, words: ["receive message wait time seconds", "wait time"]}
      maximum-message-size: {label: "Ingest queue maximum message size", type: size, unit: KB, words: ["maximum message size", "message size"]}
      redrive-policy-max-receive-count: {label: "Ingest queue redrive policy max receive count", type: integer, words: ["redrive policy max receive count", "max receive count"]}
      fifo-queue: {label: "Ingest queue fifo queue", type: boolean, words: ["fifo queue", "fifo"]}
      content-based-deduplication: {label: "Ingest queue content based deduplication", type: boolean, words: ["content based deduplication", "deduplication"]}
      sqs-managed-sse-enabled: {label: "Ingest queue sqs managed sse enabled", type: boolean, words: ["sqs managed sse enabled", "sse"]}
  recipes-table:
    label: "Recipes table"
    aliases: ["recipes table"]
    properties:
      billing-mode: {label: "Recipes table billing mode", type: text, words: ["billing mode"], values: {"PAY_PER_REQUEST": ["PAY_PER_REQUEST", "pay per request", "on-demand"], "PROVISIONED": ["PROVISIONED", "provisioned"]}}
      read-capacity-units: {label: "Recipes table read capacity units", type: integer, words: ["read capacity units", "read capacity", "rcu"]}
      write-capacity-units: {label: "Recipes table write capacity units", type: integer, words: ["write capacity units", "write capacity", "wcu"]}
      read-scaling-max-capacity: {label: "Recipes table read scaling max capacity", type: integer, words: ["read scaling max capacity", "max read capacity"]}
      read-scaling-target-value: {label: "Recipes table read scaling target value", type: number, words: ["read scaling target value", "target value"]}
      point-in-time-recovery: {label: "Recipes table point in time recovery", type: boolean, words: ["point in time recovery", "pitr"]}
      time-to-live-enabled: {label: "Recipes table time to live enabled", type: boolean, words: ["time to live enabled", "ttl"]}
      deletion-protection-enabled: {label: "Recipes table deletion protection enabled", type: boolean, words: ["deletion protection enabled", "deletion protection"]}
      stream-view-type: {label: "Recipes table stream view type", type: text, words: ["stream view type", "stream view"], values: {"KEYS_ONLY": ["KEYS_ONLY", "keys only"], "NEW_IMAGE": ["NEW_IMAGE", "new image"], "NEW_AND_OLD_IMAGES": ["NEW_AND_OLD_IMAGES", "new and old images"]}}
      table-class: {label: "Recipes table table class", type: text, words: ["table class"], values: {"STANDARD": ["STANDARD", "standard"], "STANDARD_INFREQUENT_ACCESS": ["STANDARD_INFREQUENT_ACCESS", "infrequent access"]}}
  pantry-api:
    label: "Pantry API"
    aliases: ["pantry api", "pantry gateway", "pantry"]
    properties:
      throttling-rate-limit: {label: "Pantry API throttling rate limit", type: number, words: ["throttling rate limit", "rate limit"]}
      throttling-burst-limit: {label: "Pantry API throttling burst limit", type: integer, words: ["throttling burst limit", "burst limit"]}
      quota-limit: {label: "Pantry API quota limit", type: integer, words: ["quota limit", "quota"]}
      integration-timeout: {label: "Pantry API integration timeout", type: duration, unit: ms, words: ["integration timeout", "timeout"]}
      cache-ttl: {label: "Pantry API cache ttl", type: duration, unit: s, words: ["cache ttl"]}
      authorizer-result-ttl: {label: "Pantry API authorizer result ttl", type: duration, unit: s, words: ["authorizer result ttl", "authorizer ttl"]}
      minimum-compression-size: {label: "Pantry API minimum compression size", type: size, unit: B, words: ["minimum compression size", "compression size"]}
      caching-enabled: {label: "Pantry API caching enabled", type: boolean, words: ["caching enabled", "caching"]}
      api-key-required: {label: "Pantry API api key required", type: boolean, words: ["api key required", "api key"]}
      data-trace-enabled: {label: "Pantry API data trace enabled", type: boolean, words: ["data trace enabled", "data trace"]}
      endpoint-type: {label: "Pantry API endpoint type", type: text, words: ["endpoint type"], values: {"REGIONAL": ["REGIONAL", "regional"], "EDGE": ["EDGE", "edge-optimized"], "PRIVATE": ["PRIVATE", "private"]}}
      logging-level: {label: "Pantry API logging level", type: text, words: ["logging level"], values: {"INFO": ["INFO", "info"], "ERROR": ["ERROR", "error", "errors"]}}
  cooks-pool:
    label: "Cooks user pool"
    aliases: ["cooks user pool", "cooks pool", "user pool"]
    properties:
      password-minimum-length: {label: "Cooks user pool password minimum length", type: integer, words: ["password minimum length", "minimum length"]}
      password-require-symbols: {label: "Cooks user pool password require symbols", type: boolean, words: ["password require symbols", "symbols"]}
      password-require-numbers: {label: "Cooks user pool password require numbers", type: boolean, words: ["password require numbers", "numbers"]}
      password-require-uppercase: {label: "Cooks user pool password require uppercase", type: boolean, words: ["password require uppercase", "uppercase"]}
      temporary-password-validity-days: {label: "Cooks user pool temporary password validity days", type: duration, unit: d, words: ["temporary password validity days", "temporary password validity"]}
      access-token-validity: {label: "Cooks user pool access token validity", type: duration, unit: min, words: ["access token validity", "access token"]}
      id-token-validity: {label: "Cooks user pool id token validity", type: duration, unit: min, words: ["id token validity", "id token"]}
      refresh-token-validity: {label: "Cooks user pool refresh token validity", type: duration, unit: d, words: ["refresh token validity", "refresh token"]}
      mfa-configuration: {label: "Cooks user pool mfa configuration", type: text, words: ["mfa configuration", "mfa"], values: {"optional": ["optional"], "required": ["required", "mandatory"]}}
      allow-admin-create-user-only: {label: "Cooks user pool allow admin create user only", type: boolean, words: ["allow admin create user only", "admin create only"]}
      enable-token-revocation: {label: "Cooks user pool enable token revocation", type: boolean, words: ["enable token revocation", "token revocation"]}
  audit-logs:
    label: "Audit log group"
    aliases: ["audit log group", "audit logs"]
    properties:
      retention-in-days: {label: "Audit log group retention in days", type: duration, unit: d, words: ["retention in days", "retention"]}
      log-group-class: {label: "Audit log group log group class", type: text, words: ["log group class", "class"], values: {"STANDARD": ["STANDARD", "standard"], "INFREQUENT_ACCESS": ["INFREQUENT_ACCESS", "infrequent access"]}}
      data-protection-enabled: {label: "Audit log group data protection enabled", type: boolean, words: ["data protection enabled", "data protection"]}
      subscription-filter-enabled: {label: "Audit log group subscription filter enabled", type: boolean, words: ["subscription filter enabled", "subscription filter"]}
      deletion-policy: {label: "Audit log group deletion policy", type: text, words: ["deletion policy"], values: {"Retain": ["Retain", "retained"], "Delete": ["Delete", "deleted"]}}
      error-alarm-threshold: {label: "Audit log group error alarm threshold", type: number, words: ["error alarm threshold", "alarm threshold"]}
      error-alarm-period: {label: "Audit log group error alarm period", type: duration, unit: s, words: ["error alarm period", "alarm period"]}
      error-alarm-evaluation-periods: {label: "Audit log group error alarm evaluation periods", type: integer, words: ["error alarm evaluation periods", "evaluation periods"]}
  encoder-asg:
    label: "Encoder auto scaling group"
    aliases: ["encoder auto scaling group", "encoder asg", "encoder group", "encoders", "encoder"]
    properties:
      min-size: {label: "Encoder auto scaling group min size", type: integer, words: ["min size", "min"]}
      max-size: {label: "Encoder auto scaling group max size", type: integer, words: ["max size", "max"]}
      desired-capacity: {label: "Encoder auto scaling group desired capacity", type: integer, words: ["desired capacity", "desired"]}
      cooldown: {label: "Encoder auto scaling group cooldown", type: duration, unit: s, words: ["cooldown"]}
      health-check-grace-period: {label: "Encoder auto scaling group health check grace period", type: duration, unit: s, words: ["health check grace period", "grace period"]}
      max-instance-lifetime: {label: "Encoder auto scaling group max instance lifetime", type: duration, unit: s, words: ["max instance lifetime", "lifetime"]}
      health-check-type: {label: "Encoder auto scaling group health check type", type: text, words: ["health check type"], values: {"EC2": ["EC2", "ec2"], "ELB": ["ELB", "elb", "load balancer"]}}
      instance-type: {label: "Encoder auto scaling group instance type", type: text, words: ["instance type"], values: {"c6i.xlarge": ["c6i.xlarge"], "c6i.2xlarge": ["c6i.2xlarge"], "g4dn.xlarge": ["g4dn.xlarge"], "m6a.large": ["m6a.large"]}}
      cpu-options-core-count: {label: "Encoder auto scaling group cpu options core count", type: cpu, words: ["cpu options core count", "cores"]}
      volume-size: {label: "Encoder auto scaling group volume size", type: size, unit: GB, words: ["volume size", "volume"]}
      capacity-rebalance: {label: "Encoder auto scaling group capacity rebalance", type: boolean, words: ["capacity rebalance", "rebalance"]}
      associate-public-ip-address: {label: "Encoder auto scaling group associate public ip address", type: boolean, words: ["associate public ip address", "public ip"]}
      monitoring-enabled: {label: "Encoder auto scaling group monitoring enabled", type: boolean, words: ["monitoring enabled", "monitoring"]}
