version: 1
systems:
  checkout:
    label: "Checkout service"
    aliases: ["checkout", "checkout service"]
    properties:
      desired-count: {label: "Checkout service desired count", type: integer, words: ["desired count", "desired"]}
      min-capacity: {label: "Checkout service min capacity", type: integer, words: ["min capacity", "min"]}
      max-capacity: {label: "Checkout service max capacity", type: integer, words: ["max capacity", "max"]}
      cpu: {label: "Checkout service cpu", type: cpu, words: ["cpu"]}
      memory: {label: "Checkout service memory", type: size, unit: MB, words: ["memory"]}
      health-check-grace-period: {label: "Checkout service health check grace period", type: duration, unit: s, words: ["health check grace period", "grace period"]}
      deployment-minimum-healthy-percent: {label: "Checkout service deployment minimum healthy percent", type: integer, words: ["deployment minimum healthy percent", "minimum healthy percent"]}
      deployment-maximum-percent: {label: "Checkout service deployment maximum percent", type: integer, words: ["deployment maximum percent", "maximum percent"]}
      scale-in-cooldown: {label: "Checkout service scale in cooldown", type: duration, unit: s, words: ["scale in cooldown"]}
      scale-out-cooldown: {label: "Checkout service scale out cooldown", type: duration, unit: s, words: ["scale out cooldown"]}
      enable-execute-command: {label: "Checkout service enable execute command", type: boolean, words: ["enable execute command", "execute command"]}
      assign-public-ip: {label: "Checkout service assign public ip", type: boolean, words: ["assign public ip", "public ip"]}
      launch-type: {label: "Checkout service launch type", type: text, words: ["launch type"], values: {"fargate": ["fargate"], "ec2": ["ec2"]}}
      platform-version: {label: "Checkout service platform version", type: version, words: ["platform version"]}
  bookings-db:
    label: "Bookings database"
    aliases: ["bookings database", "bookings db", "bookings"]
    properties:
      instance-class: {label: "Bookings database instance class", type: text, words: ["instance class"], values: {"db.r6g.large": ["db.r6g.large", "r6g.large"], "db.r6g.xlarge": ["db.r6g.xlarge", "r6g.xlarge"], "db.m5.large": ["db.m5.large", "m5.large"], "db.t3.medium": ["db.t3.medium", "t3.medium"]}}
      engine: {label: "Bookings database engine", type: text, words: ["engine"], values: {"postgres": ["postgres", "postgresql"], "mysql": ["mysql"], "mariadb": ["mariadb"]}}
      engine-version: {label: "Bookings database engine version", type: version, words: ["engine version", "version"]}
      allocated-storage: {label: "Bookings database allocated storage", type: size, unit: GB, words: ["allocated storage", "storage"]}
      max-allocated-storage: {label: "Bookings database max allocated storage", type: size, unit: GB, words: ["max allocated storage", "max storage"]}
      backup-retention-period: {label: "Bookings database backup retention period", type: duration, unit: d, words: ["backup retention period", "backup retention"]}
      monitoring-interval: {label: "Bookings database monitoring interval", type: duration, unit: s, words: ["monitoring interval"]}
      multi-az: {label: "Bookings database multi az", type: boolean, words: ["multi az"]}
      deletion-protection: {label: "Bookings database deletion protection", type: boolean, words: ["deletion protection"]}
      publicly-accessible: {label: "Bookings database publicly accessible", type: boolean, words: ["publicly accessible"]}
      storage-encrypted: {label: "Bookings database storage encrypted", type: boolean, words: ["storage encrypted", "encrypted"]}
      cpu-alarm-threshold: {label: "Bookings database cpu alarm threshold", type: number, words: ["cpu alarm threshold", "cpu alarm"]}
      cpu-alarm-evaluation-periods: {label: "Bookings database cpu alarm evaluation periods", type: integer, words: ["cpu alarm evaluation periods", "evaluation periods"]}
  holds-cache:
    label: "Holds cache"
    aliases: ["holds cache", "seat holds cache"]
    properties:
      node-type: {label: "Holds cache node type", type: text, words: ["node type"], values: {"cache.t4g.small": ["cache.t4g.small", "t4g.small"], "cache.m6g.large": ["cache.m6g.large", "m6g.large"], "cache.r7g.large": ["cache.r7g.large", "r7g.large"]}}
      engine: {label: "Holds cache engine", type: text, words: ["engine"], values: {"redis": ["redis"], "valkey": ["valkey"], "memcached": ["memcached"]}}
      engine-version: {label: "Holds cache engine version", type: version, words: ["engine version", "version"]}
      num-node-groups: {label: "Holds cache num node groups", type: integer, words: ["num node groups", "node groups"]}
      replicas-per-node-group: {label: "Holds cache replicas per node group", type: integer, words: ["replicas per node group", "replicas"]}
      port: {label: "Holds cache port", type: integer, words: ["port"]}
      snapshot-retention-limit: {label: "Holds cache snapshot retention limit", type: duration, unit: d, words: ["snapshot retention limit", "snapshot retention"]}
      automatic-failover-enabled: {label: "Holds cache automatic failover enabled", type: boolean, words: ["automatic failover enabled", "automatic failover"]}
      transit-encryption-enabled: {label: "Holds cache transit encryption enabled", type: boolean, words: ["transit encryption enabled", "transit encryption"]}
      at-rest-encryption-enabled: {label: "Holds cache at rest encryption enabled", type: boolean, words: ["at rest encryption enabled", "at rest encryption"]}
  public-alb:
    label: "Public load balancer"
    aliases: ["public load balancer", "public alb"]
    properties:
      idle-timeout: {label: "Public load balancer idle timeout", type: duration, unit: s, words: ["idle timeout"]}
      client-keep-alive: {label: "Public load balancer client keep alive", type: duration, unit: s, words: ["client keep alive", "keep alive"]}
      enable-http2: {label: "Public load balancer enable http2", type: boolean, words: ["enable http2", "http2"]}
      enable-deletion-protection: {label: "Public load balancer enable deletion protection", type: boolean, words: ["enable deletion protection", "deletion protection"]}
      access-logs-enabled: {label: "Public load balancer access logs enabled", type: boolean, words: ["access logs enabled", "access logs"]}
      drop-invalid-header-fields: {label: "Public load balancer drop invalid header fields", type: boolean, words: ["drop invalid header fields"]}
      listener-port: {label: "Public load balancer listener port", type: integer, words: ["listener port", "port"]}
      latency-alarm-threshold: {label: "Public load balancer latency alarm threshold", type: duration, unit: s, words: ["latency alarm threshold", "latency alarm"]}
      latency-alarm-period: {label: "Public load balancer latency alarm period", type: duration, unit: s, words: ["latency alarm period", "alarm period"]}
  web-tg:
    label: "Web target group"
    aliases: ["web target group", "web targets", "web target", "web tg"]
    properties:
      health-check-interval: {label: "Web target group health check interval", type: duration, unit: s, words: ["health check interval", "interval"]}
      health-check-timeout: {label: "Web target group health check timeout", type: duration, unit: s, words: ["health check timeout", "timeout"]}
      health-check-healthy-threshold: {label: "Web target group health check healthy threshold", type: integer, words: ["health check healthy threshold", "healthy threshold"]}
      health-check-unhealthy-threshold: {label: "Web target group health check unhealthy threshold", type: integer, words: ["health check unhealthy threshold", "unhealthy threshold"]}
      deregistration-delay: {label: "Web target group deregistration delay", type: duration, unit: s, words: ["deregistration delay"]}
      slow-start: {label: "Web target group slow start", type: duration, unit: s, words: ["slow start"]}
      port: {label: "Web target group port", type: integer, words: ["port"]}
      protocol: {label: "Web target group protocol", type: text, words: ["protocol"], values: {"http": ["http"], "https": ["https"], "tcp": ["tcp"]}}
      stickiness-enabled: {label: "Web target group stickiness enabled", type: boolean, words: ["stickiness enabled", "stickiness"]}
      load-balancing-algorithm-type: {label: "Web target group load balancing algorithm type", type: text, words: ["load balancing algorithm type", "algorithm"], values: {"round_robin": ["round_robin", "round robin"], "least_outstanding_requests": ["least_outstanding_requests", "least outstanding requests"]}}
  assets-cdn:
    label: "Assets distribution"
    aliases: ["assets distribution", "assets cdn"]
    properties:
      default-ttl: {label: "Assets distribution default ttl", type: duration, unit: s, words: ["default ttl"]}
      min-ttl: {label: "Assets distribution min ttl", type: duration, unit: s, words: ["min ttl"]}
      max-ttl: {label: "Assets distribution max ttl", type: duration, unit: s, words: ["max ttl"]}
      origin-read-timeout: {label: "Assets distribution origin read timeout", type: duration, unit: s, words: ["origin read timeout", "read timeout"]}
      origin-connection-attempts: {label: "Assets distribution origin connection attempts", type: integer, words: ["origin connection attempts", "connection attempts"]}
      price-class: {label: "Assets distribution price class", type: text, words: ["price class"], values: {"PriceClass_100": ["PriceClass_100", "price class 100"], "PriceClass_200": ["PriceClass_200", "price class 200"], "PriceClass_All": ["PriceClass_All", "all edge locations"]}}
      viewer-protocol-policy: {label: "Assets distribution viewer protocol policy", type: text, words: ["viewer protocol policy"], values: {"redirect-to-https": ["redirect-to-https", "redirect to https"], "https-only": ["https-only", "https only"], "allow-all": ["allow-all", "allow all"]}}
      compress: {label: "Assets distribution compress", type: boolean, words: ["compress"]}
      is-ipv6-enabled: {label: "Assets distribution is ipv6 enabled", type: boolean, words: ["is ipv6 enabled", "ipv6"]}
      forward-query-string: {label: "Assets distribution forward query string", type: boolean, words: ["forward query string", "query string"]}
  edge-waf:
    label: "Edge WAF"
    aliases: ["edge waf", "waf", "web acl"]
    properties:
      rate-based-statement-limit: {label: "Edge WAF rate based statement limit", type: integer, words: ["rate based statement limit", "rate limit"]}
      evaluation-window: {label: "Edge WAF evaluation window", type: duration, unit: s, words: ["evaluation window", "window"]}
      default-action: {label: "Edge WAF default action", type: text, words: ["default action"], values: {"allow": ["allow"], "block": ["block"]}}
      scope: {label: "Edge WAF scope", type: text, words: ["scope"], values: {"cloudfront": ["cloudfront"], "regional": ["regional"]}}
      captcha-immunity-time: {label: "Edge WAF captcha immunity time", type: duration, unit: s, words: ["captcha immunity time", "captcha immunity"]}
      body-size-constraint: {label: "Edge WAF body size constraint", type: size, unit: KB, words: ["body size constraint", "body size"]}
      sampled-requests-enabled: {label: "Edge WAF sampled requests enabled", type: boolean, words: ["sampled requests enabled", "sampled requests"]}
      cloudwatch-metrics-enabled: {label: "Edge WAF cloudwatch metrics enabled", type: boolean, words: ["cloudwatch metrics enabled", "metrics"]}
  posters-bucket:
    label: "Posters bucket"
    aliases: ["posters bucket", "posters"]
    properties:
      versioning-enabled: {label: "Posters bucket versioning enabled", type: boolean, words: ["versioning enabled", "versioning"]}
      block-public-acls: {label: "Posters bucket block public acls", type: boolean, words: ["block public acls"]}
      force-destroy: {label: "Posters bucket force destroy", type: boolean, words: ["force destroy"]}
      expiration-days: {label: "Posters bucket expiration days", type: duration, unit: d, words: ["expiration days", "expiration"]}
      transition-days: {label: "Posters bucket transition days", type: duration, unit: d, words: ["transition days", "transition"]}
      noncurrent-version-expiration-days: {label: "Posters bucket noncurrent version expiration days", type: duration, unit: d, words: ["noncurrent version expiration days", "noncurrent expiration"]}
      transition-storage-class: {label: "Posters bucket transition storage class", type: text, words: ["transition storage class", "storage class"], values: {"GLACIER": ["GLACIER", "glacier"], "STANDARD_IA": ["STANDARD_IA", "infrequent access"], "DEEP_ARCHIVE": ["DEEP_ARCHIVE", "deep archive"]}}
      sse-algorithm: {label: "Posters bucket sse algorithm", type: text, words: ["sse algorithm", "sse"], values: {"AES256": ["AES256", "sse-s3"], "aws:kms": ["aws:kms", "kms"]}}
      region: {label: "Posters bucket region", type: text, words: ["region"], values: {"eu-west-1": ["eu-west-1", "ireland"], "eu-central-1": ["eu-central-1", "frankfurt"], "us-east-1": ["us-east-1", "virginia"]}}
  turnstile-repo:
    label: "Turnstile repository"
    aliases: ["turnstile repository", "turnstile repo", "turnstile"]
    properties:
      image-tag-mutability: {label: "Turnstile repository image tag mutability", type: text, words: ["image tag mutability", "tag mutability"], values: {"MUTABLE": ["MUTABLE", "mutable"], "IMMUTABLE": ["IMMUTABLE", "immutable"]}}
      scan-on-push: {label: "Turnstile repository scan on push", type: boolean, words: ["scan on push"]}
      force-delete: {label: "Turnstile repository force delete", type: boolean, words: ["force delete"]}
      encryption-type: {label: "Turnstile repository encryption type", type: text, words: ["encryption type", "encryption"], values: {"AES256": ["AES256", "aes-256"], "KMS": ["KMS", "kms"]}}
      lifecycle-tagged-image-count: {label: "Turnstile repository lifecycle tagged image count", type: integer, words: ["lifecycle tagged image count", "image count"]}
      lifecycle-untagged-expiry: {label: "Turnstile repository lifecycle untagged expiry", type: duration, unit: d, words: ["lifecycle untagged expiry", "untagged expiry"]}
      lifecycle-rule-priority: {label: "Turnstile repository lifecycle rule priority", type: integer, words: ["lifecycle rule priority", "rule priority"]}
      replication-region: {label: "Turnstile repository replication region", type: text, words: ["replication region"], values: {"us-west-2": ["us-west-2", "oregon"], "eu-central-1": ["eu-central-1", "frankfurt"], "eu-west-2": ["eu-west-2", "london"]}}
  core-vpc:
    label: "Core VPC"
    aliases: ["core vpc", "vpc"]
    properties:
      az-count: {label: "Core VPC az count", type: integer, words: ["az count", "azs"]}
      private-subnet-count: {label: "Core VPC private subnet count", type: integer, words: ["private subnet count", "private subnets"]}
      public-subnet-count: {label: "Core VPC public subnet count", type: integer, words: ["public subnet count", "public subnets"]}
      single-nat-gateway: {label: "Core VPC single nat gateway", type: boolean, words: ["single nat gateway", "single nat"]}
      enable-dns-hostnames: {label: "Core VPC enable dns hostnames", type: boolean, words: ["enable dns hostnames", "dns hostnames"]}
      enable-flow-log: {label: "Core VPC enable flow log", type: boolean, words: ["enable flow log", "flow log"]}
      map-public-ip-on-launch: {label: "Core VPC map public ip on launch", type: boolean, words: ["map public ip on launch"]}
      flow-log-retention-in-days: {label: "Core VPC flow log retention in days", type: duration, unit: d, words: ["flow log retention in days", "flow log retention"]}
      flow-log-max-aggregation-interval: {label: "Core VPC flow log max aggregation interval", type: duration, unit: s, words: ["flow log max aggregation interval", "aggregation interval"]}
