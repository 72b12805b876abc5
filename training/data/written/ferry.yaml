version: 1
systems:
  ferry:
    label: Ferry
    aliases: [ferry]
    properties:
      aws-region: {label: Ferry aws region, type: text, words: ["aws region", "region"], values: {"eu-west-1": ["eu-west-1", "ireland"], "eu-central-1": ["eu-central-1", "frankfurt"], "eu-north-1": ["eu-north-1", "stockholm"]}}
      vpc-cidr: {label: Ferry vpc cidr, type: text, words: ["vpc cidr", "cidr"], values: {"10.40.0.0/16": ["10.40.0.0/16"], "10.40.8.0/22": ["10.40.8.0/22"], "10.90.0.0/16": ["10.90.0.0/16"]}}
      bastion-instance-type: {label: Ferry bastion instance type, type: text, words: ["bastion instance type"], values: {"t3.micro": ["t3.micro"], "t4g.nano": ["t4g.nano"], "t3.large": ["t3.large"]}}
      az-count: {label: Ferry az count, type: integer, words: ["az count", "azs"]}
      single-nat-gateway: {label: Ferry single nat gateway, type: boolean, words: ["single nat gateway", "single nat"]}
      enable-flow-logs: {label: Ferry enable flow logs, type: boolean, words: ["enable flow logs", "flow logs"]}
      log-retention-in-days: {label: Ferry log retention in days, type: duration, unit: d, words: ["log retention in days", "log retention"]}
      domain-name: {label: Ferry domain name, type: text, words: ["domain name", "domain"], values: {"ferrylane.example": ["ferrylane.example"], "status.ferrylane.example": ["status.ferrylane.example"]}}
  eks-cluster:
    label: Eks cluster
    aliases: [eks cluster]
    properties:
      cluster-version: {label: Eks cluster cluster version, type: version, words: ["cluster version", "version"]}
      endpoint-public-access: {label: Eks cluster endpoint public access, type: boolean, words: ["endpoint public access", "public access"]}
      endpoint-private-access: {label: Eks cluster endpoint private access, type: boolean, words: ["endpoint private access", "private access"]}
      service-ipv4-cidr: {label: Eks cluster service ipv4 cidr, type: text, words: ["service ipv4 cidr", "service cidr"], values: {"172.20.0.0/16": ["172.20.0.0/16"], "10.100.0.0/16": ["10.100.0.0/16"]}}
      authentication-mode: {label: Eks cluster authentication mode, type: text, words: ["authentication mode"], values: {"API_AND_CONFIG_MAP": ["API_AND_CONFIG_MAP"], "CONFIG_MAP": ["CONFIG_MAP"]}}
  general-node-group:
    label: General node group
    aliases: [general node group]
    properties:
      scaling-config-min-size: {label: General node group scaling config min size, type: integer, words: ["scaling config min size", "min size"]}
      scaling-config-max-size: {label: General node group scaling config max size, type: integer, words: ["scaling config max size", "max size"]}
      scaling-config-desired-size: {label: General node group scaling config desired size, type: integer, words: ["scaling config desired size", "desired size"]}
      instance-types: {label: General node group instance types, type: text, words: ["instance types"], values: {"m6i.xlarge": ["m6i.xlarge"], "m7g.large": ["m7g.large"], "g5.xlarge": ["g5.xlarge"]}}
      disk-size: {label: General node group disk size, type: size, unit: GB, words: ["disk size", "disk"]}
      update-config-max-unavailable: {label: General node group update config max unavailable, type: integer, words: ["update config max unavailable", "max unavailable"]}
  batch-node-group:
    label: Batch node group
    aliases: [batch node group]
    properties:
      scaling-config-min-size: {label: Batch node group scaling config min size, type: integer, words: ["scaling config min size", "min size"]}
      scaling-config-max-size: {label: Batch node group scaling config max size, type: integer, words: ["scaling config max size", "max size"]}
      capacity-type: {label: Batch node group capacity type, type: text, words: ["capacity type"], values: {"SPOT": ["SPOT"], "ON_DEMAND": ["ON_DEMAND", "on demand", "on-demand"]}}
      instance-types: {label: Batch node group instance types, type: text, words: ["instance types"], values: {"c6i.4xlarge": ["c6i.4xlarge"], "c6a.2xlarge": ["c6a.2xlarge"]}}
  bookings-aurora-cluster:
    label: Bookings aurora cluster
    aliases: [bookings aurora cluster]
    properties:
      engine-version: {label: Bookings aurora cluster engine version, type: version, words: ["engine version", "version"]}
      instance-class: {label: Bookings aurora cluster instance class, type: text, words: ["instance class"], values: {"db.r6g.2xlarge": ["db.r6g.2xlarge", "r6g.2xlarge"], "db.r6g.large": ["db.r6g.large", "r6g.large"]}}
      instance-count: {label: Bookings aurora cluster instance count, type: integer, words: ["instance count", "instances"]}
      backup-retention-period: {label: Bookings aurora cluster backup retention period, type: duration, unit: d, words: ["backup retention period", "backup retention"]}
      deletion-protection: {label: Bookings aurora cluster deletion protection, type: boolean, words: ["deletion protection"]}
      port: {label: Bookings aurora cluster port, type: integer, words: ["port"]}
      iam-database-authentication-enabled: {label: Bookings aurora cluster iam database authentication enabled, type: boolean, words: ["iam database authentication enabled", "iam authentication"]}
      serverlessv2-scaling-max-capacity: {label: Bookings aurora cluster serverlessv2 scaling max capacity, type: number, words: ["serverlessv2 scaling max capacity", "max capacity"]}
  reporting-db:
    label: Reporting db
    aliases: [reporting db]
    properties:
      engine-version: {label: Reporting db engine version, type: version, words: ["engine version", "version"]}
      instance-class: {label: Reporting db instance class, type: text, words: ["instance class"], values: {"db.m6g.large": ["db.m6g.large", "m6g.large"], "db.t4g.medium": ["db.t4g.medium", "t4g.medium"]}}
      allocated-storage: {label: Reporting db allocated storage, type: size, unit: GB, words: ["allocated storage", "storage"]}
      max-allocated-storage: {label: Reporting db max allocated storage, type: size, unit: GB, words: ["max allocated storage", "max storage"]}
      storage-type: {label: Reporting db storage type, type: text, words: ["storage type"], values: {"gp3": ["gp3"], "io2": ["io2"], "gp2": ["gp2"]}}
      multi-az: {label: Reporting db multi az, type: boolean, words: ["multi az"]}
      publicly-accessible: {label: Reporting db publicly accessible, type: boolean, words: ["publicly accessible"]}
  sessions-redis:
    label: Sessions redis
    aliases: [sessions redis]
    properties:
      node-type: {label: Sessions redis node type, type: text, words: ["node type"], values: {"cache.r7g.large": ["cache.r7g.large", "r7g.large"], "cache.t4g.small": ["cache.t4g.small", "t4g.small"]}}
      num-cache-clusters: {label: Sessions redis num cache clusters, type: integer, words: ["num cache clusters"]}
      engine-version: {label: Sessions redis engine version, type: version, words: ["engine version", "version"]}
      transit-encryption-enabled: {label: Sessions redis transit encryption enabled, type: boolean, words: ["transit encryption enabled", "transit encryption"]}
      automatic-failover-enabled: {label: Sessions redis automatic failover enabled, type: boolean, words: ["automatic failover enabled", "failover"]}
      snapshot-retention-limit: {label: Sessions redis snapshot retention limit, type: duration, unit: d, words: ["snapshot retention limit", "snapshot retention"]}
      parameter-maxmemory-policy: {label: Sessions redis parameter maxmemory policy, type: text, words: ["parameter maxmemory policy", "maxmemory policy"], values: {"volatile-lru": ["volatile-lru"], "allkeys-lru": ["allkeys-lru"], "noeviction": ["noeviction"]}}
  tickets-bucket:
    label: Tickets bucket
    aliases: [tickets bucket]
    properties:
      versioning-enabled: {label: Tickets bucket versioning enabled, type: boolean, words: ["versioning enabled", "versioning"]}
      noncurrent-version-expiration: {label: Tickets bucket noncurrent version expiration, type: duration, unit: d, words: ["noncurrent version expiration"]}
      transition-days: {label: Tickets bucket transition days, type: duration, unit: d, words: ["transition days", "transition"]}
      transition-storage-class: {label: Tickets bucket transition storage class, type: text, words: ["transition storage class", "storage class"], values: {"STANDARD_IA": ["STANDARD_IA", "standard-ia", "infrequent access"], "GLACIER": ["GLACIER"], "DEEP_ARCHIVE": ["DEEP_ARCHIVE", "deep archive"]}}
      abort-incomplete-multipart-upload-days: {label: Tickets bucket abort incomplete multipart upload days, type: duration, unit: d, words: ["abort incomplete multipart upload days", "multipart upload"]}
  access-logs-bucket:
    label: Access logs bucket
    aliases: [access logs bucket]
    properties:
      expiration-days: {label: Access logs bucket expiration days, type: duration, unit: d, words: ["expiration days", "expiration"]}
      versioning-enabled: {label: Access logs bucket versioning enabled, type: boolean, words: ["versioning enabled", "versioning"]}
      force-destroy: {label: Access logs bucket force destroy, type: boolean, words: ["force destroy"]}
      sse-algorithm: {label: Access logs bucket sse algorithm, type: text, words: ["sse algorithm", "sse"], values: {"AES256": ["AES256", "aes-256"], "aws:kms": ["aws:kms", "kms"]}}
  app-ecr-repository:
    label: App ecr repository
    aliases: [app ecr repository]
    properties:
      image-tag-mutability: {label: App ecr repository image tag mutability, type: text, words: ["image tag mutability", "mutability"], values: {"IMMUTABLE": ["IMMUTABLE"], "MUTABLE": ["MUTABLE"]}}
      scan-on-push: {label: App ecr repository scan on push, type: boolean, words: ["scan on push"]}
      lifecycle-policy-count-number: {label: App ecr repository lifecycle policy count number, type: integer, words: ["lifecycle policy count number", "count number"]}
      untagged-expiration-days: {label: App ecr repository untagged expiration days, type: duration, unit: d, words: ["untagged expiration days", "untagged expiration"]}
  data-kms-key:
    label: Data kms key
    aliases: [data kms key]
    properties:
      deletion-window-in-days: {label: Data kms key deletion window in days, type: duration, unit: d, words: ["deletion window in days", "deletion window"]}
      enable-key-rotation: {label: Data kms key enable key rotation, type: boolean, words: ["enable key rotation", "key rotation"]}
      rotation-period-in-days: {label: Data kms key rotation period in days, type: duration, unit: d, words: ["rotation period in days", "rotation period"]}
      multi-region: {label: Data kms key multi region, type: boolean, words: ["multi region"]}
  public-alb:
    label: Public alb
    aliases: [public alb]
    properties:
      idle-timeout: {label: Public alb idle timeout, type: duration, unit: s, words: ["idle timeout"]}
      listener-port: {label: Public alb listener port, type: integer, words: ["listener port", "port"]}
      listener-ssl-policy: {label: Public alb listener ssl policy, type: text, words: ["listener ssl policy", "ssl policy"], values: {"ELBSecurityPolicy-TLS13-1-2-2021-06": ["ELBSecurityPolicy-TLS13-1-2-2021-06"], "ELBSecurityPolicy-2016-08": ["ELBSecurityPolicy-2016-08"]}}
      target-group-health-check-path: {label: Public alb target group health check path, type: text, words: ["target group health check path", "health check path"], values: {"/healthz": ["/healthz"], "/ready": ["/ready"], "/ping": ["/ping"]}}
      target-group-health-check-interval: {label: Public alb target group health check interval, type: duration, unit: s, words: ["target group health check interval", "interval"]}
      target-group-unhealthy-threshold-count: {label: Public alb target group unhealthy threshold count, type: integer, words: ["target group unhealthy threshold count", "unhealthy threshold"]}
      target-group-healthy-threshold-count: {label: Public alb target group healthy threshold count, type: integer, words: ["target group healthy threshold count", "healthy threshold"]}
      target-group-deregistration-delay: {label: Public alb target group deregistration delay, type: duration, unit: s, words: ["target group deregistration delay", "deregistration delay"]}
      target-group-stickiness-enabled: {label: Public alb target group stickiness enabled, type: boolean, words: ["target group stickiness enabled", "stickiness"]}
  internal-alb:
    label: Internal alb
    aliases: [internal alb]
    properties:
      idle-timeout: {label: Internal alb idle timeout, type: duration, unit: s, words: ["idle timeout"]}
      listener-port: {label: Internal alb listener port, type: integer, words: ["listener port", "port"]}
      listener-protocol: {label: Internal alb listener protocol, type: text, words: ["listener protocol", "protocol"], values: {"HTTP": ["HTTP"], "HTTPS": ["HTTPS"], "TCP": ["TCP"]}}
      enable-http2: {label: Internal alb enable http2, type: boolean, words: ["enable http2", "http2"]}
  checkout-ecs-service:
    label: Checkout ecs service
    aliases: [checkout ecs service]
    properties:
      task-cpu: {label: Checkout ecs service task cpu, type: cpu, words: ["task cpu", "cpu"]}
      task-memory: {label: Checkout ecs service task memory, type: size, unit: MB, words: ["task memory", "memory"]}
      desired-count: {label: Checkout ecs service desired count, type: integer, words: ["desired count"]}
      scaling-target-max-capacity: {label: Checkout ecs service scaling target max capacity, type: integer, words: ["scaling target max capacity", "max capacity"]}
      scaling-policy-target-value: {label: Checkout ecs service scaling policy target value, type: number, words: ["scaling policy target value", "target value"]}
      scaling-policy-scale-in-cooldown: {label: Checkout ecs service scaling policy scale in cooldown, type: duration, unit: s, words: ["scaling policy scale in cooldown", "scale in cooldown"]}
      scaling-policy-scale-out-cooldown: {label: Checkout ecs service scaling policy scale out cooldown, type: duration, unit: s, words: ["scaling policy scale out cooldown", "scale out cooldown"]}
      enable-execute-command: {label: Checkout ecs service enable execute command, type: boolean, words: ["enable execute command", "execute command"]}
      platform-version: {label: Checkout ecs service platform version, type: version, words: ["platform version"]}
      launch-type: {label: Checkout ecs service launch type, type: text, words: ["launch type"], values: {"FARGATE": ["FARGATE"], "EC2": ["EC2"]}}
  high-cpu-alarm:
    label: High cpu alarm
    aliases: [high cpu alarm]
    properties:
      threshold: {label: High cpu alarm threshold, type: number, words: ["threshold"]}
      evaluation-periods: {label: High cpu alarm evaluation periods, type: integer, words: ["evaluation periods"]}
      period: {label: High cpu alarm period, type: duration, unit: s, words: ["period"]}
      statistic: {label: High cpu alarm statistic, type: text, words: ["statistic"], values: {"Average": ["Average"], "Maximum": ["Maximum", "max"]}}
  low-storage-alarm:
    label: Low storage alarm
    aliases: [low storage alarm]
    properties:
      evaluation-periods: {label: Low storage alarm evaluation periods, type: integer, words: ["evaluation periods"]}
      period: {label: Low storage alarm period, type: duration, unit: s, words: ["period"]}
      treat-missing-data: {label: Low storage alarm treat missing data, type: text, words: ["treat missing data", "missing data"], values: {"breaching": ["breaching"], "notBreaching": ["notBreaching", "not breaching"], "ignore": ["ignore"]}}
      actions-enabled: {label: Low storage alarm actions enabled, type: boolean, words: ["actions enabled", "actions"]}
