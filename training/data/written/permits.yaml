version: 1
systems:
  public-load-balancer:
    label: Public load balancer
    aliases: [public load balancer, permits public load balancer, public alb, public lb, public elb, permits public alb, permits public lb, permits public elb, public, load balancer, alb, lb, elb]
    properties:
      load-balancer-type: {label: Public load balancer load balancer type, type: text, words: [load balancer type, balancer type], values: {application: []}}
      internal: {label: Public load balancer internal, type: boolean, words: [internal]}
      idle-timeout: {label: Public load balancer idle timeout, type: duration, unit: s, words: [idle timeout, timeout]}
      http2: {label: Public load balancer http2, type: boolean, words: [http2]}
      drop-invalid-header-fields: {label: Public load balancer drop invalid header fields, type: boolean, words: [drop invalid header fields, header fields]}
      deletion-protection: {label: Public load balancer deletion protection, type: boolean, words: [deletion protection]}
      access-logs-bucket: {label: Public load balancer access logs bucket, type: text, words: [access logs bucket, logs bucket], values: {permits-alb-logs: []}}
      access-logs: {label: Public load balancer access logs, type: boolean, words: [access logs]}
  https-listener:
    label: Https listener
    aliases: [https listener, https alb listener, https load balancer listener, http listener, http alb listener, http load balancer listener, permits https listener, permits https alb listener, permits https load balancer listener, listener, alb listener, load balancer listener]
    properties:
      port: {label: Https listener port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      protocol: {label: Https listener protocol, type: text, words: [protocol], values: {http: [], https: [], tcp: [], udp: [], grpc: [], websocket: []}}
      default-action-type: {label: Https listener default action type, type: text, words: [default action type, action type], values: {forward: []}}
  portal-target-group:
    label: Portal target group
    aliases: [portal target group, applicant portal target group, portal tg, permits portal target group, permits portal tg, target group, tg]
    properties:
      port: {label: Portal target group port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      protocol: {label: Portal target group protocol, type: text, words: [protocol], values: {http: [], https: [], tcp: [], udp: [], grpc: [], websocket: []}}
      target-type: {label: Portal target group target type, type: text, words: [target type], values: {ip: []}}
      deregistration-delay: {label: Portal target group deregistration delay, type: duration, unit: s, words: [deregistration delay, delay]}
      health-check-path: {label: Portal target group health check path, type: text, words: [health check path], values: {/healthz: []}}
      health-check-interval: {label: Portal target group health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-timeout: {label: Portal target group health check timeout, type: duration, unit: s, words: [health check timeout]}
      health-check-healthy-threshold: {label: Portal target group health check healthy threshold, type: integer, words: [health check healthy threshold, healthy threshold]}
      health-check-unhealthy-threshold: {label: Portal target group health check unhealthy threshold, type: integer, words: [health check unhealthy threshold, unhealthy threshold]}
      stickiness-type: {label: Portal target group stickiness type, type: text, words: [stickiness type], values: {lb_cookie: []}}
      stickiness: {label: Portal target group stickiness, type: boolean, words: [stickiness]}
  records-database:
    label: Records database
    aliases: [records database, permit records database, records db, records rds, records db instance, records db cluster, records rds cluster, records rds instance, records aurora, records cloud sql, record database, record db, record rds, record db instance, record db cluster, record rds cluster, record rds instance, record aurora, record cloud sql, permits records database, permits records db, permits records rds, permits records db instance, permits records db cluster, permit records db, records database instance, records database cluster, record database instance, record database cluster, permits records database instance, permits records database cluster, records, database, db, rds, db instance, db cluster, rds cluster, rds instance, aurora, cloud sql]
    properties:
      cluster-identifier: {label: Records database cluster identifier, type: text, words: [cluster identifier], values: {permit-records: []}}
      engine: {label: Records database engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      version: {label: Records database version, type: version, words: [version, release, image, tag, postgres, postgresql]}
      port: {label: Records database port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      manage-master-user-password: {label: Records database manage master user password, type: boolean, words: [manage master user password, user password]}
      backup-retention: {label: Records database backup retention, type: duration, unit: d, words: [backup retention, keeps, kept, retained, retention]}
      encryption: {label: Records database encryption, type: boolean, words: [encryption, encrypted]}
      deletion-protection: {label: Records database deletion protection, type: boolean, words: [deletion protection]}
      skip-final-snapshot: {label: Records database skip final snapshot, type: boolean, words: [skip final snapshot, final snapshot]}
      iam-database-authentication: {label: Records database iam database authentication, type: boolean, words: [iam database authentication, database authentication]}
      instance-type: {label: Records database instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {db.r6g.large: [r6g.large]}}
      publicly-accessible: {label: Records database publicly accessible, type: boolean, words: [publicly accessible]}
      performance-insights: {label: Records database performance insights, type: boolean, words: [performance insights]}
      auto-minor-version-upgrade: {label: Records database auto minor version upgrade, type: boolean, words: [auto minor version upgrade, version upgrade]}
      monitoring-interval: {label: Records database monitoring interval, type: duration, unit: s, words: [monitoring interval, every, interval]}
  sessions-cache:
    label: Sessions cache
    aliases: [sessions cache, sessions redis, sessions elasticache, sessions elasti cache, sessions memorystore, session cache, session redis, session elasticache, session elasti cache, session memorystore, permits sessions cache, permits sessions redis, permits sessions elasticache, permits sessions elasti cache, permits sessions memorystore, sessions, cache, elasticache, elasti cache, memorystore]
    properties:
      engine: {label: Sessions cache engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      version: {label: Sessions cache version, type: version, words: [version, release, image, tag, redis]}
      instance-type: {label: Sessions cache instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {cache.t4g.small: [t4g.small]}}
      replicas: {label: Sessions cache replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      port: {label: Sessions cache port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      automatic-failover: {label: Sessions cache automatic failover, type: boolean, words: [automatic failover]}
      multi-az: {label: Sessions cache multi az, type: boolean, words: [multi az]}
      transit-encryption: {label: Sessions cache transit encryption, type: boolean, words: [transit encryption]}
      snapshot-retention: {label: Sessions cache snapshot retention, type: duration, unit: d, words: [snapshot retention, keeps, kept, retained, retention]}
  portal:
    label: Portal
    aliases: [portal, applicant portal, portal service, portal task, portal ecs service, permits portal, permits portal service, permits portal task, permits portal ecs service]
    properties:
      family: {label: Portal family, type: text, words: [family], values: {applicant-portal: []}}
      requires-compatibilities: {label: Portal requires compatibilities, type: text, words: [requires compatibilities], values: {FARGATE: []}}
      network-mode: {label: Portal network mode, type: text, words: [network mode], values: {host: [], bridge: [], awsvpc: []}}
      cpu: {label: Portal CPU, type: cpu, words: [cpu, cores, vcpus]}
      memory: {label: Portal memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      launch-type: {label: Portal launch type, type: text, words: [launch type], values: {fargate: [], ec2: []}}
      platform-version: {label: Portal platform version, type: version, words: [platform version]}
      replicas: {label: Portal replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      execute-command: {label: Portal execute command, type: boolean, words: [execute command]}
      health-check-grace-period: {label: Portal health check grace period, type: duration, unit: s, words: [health check grace period]}
      deployment-minimum-healthy-percent: {label: Portal deployment minimum healthy percent, type: integer, words: [deployment minimum healthy percent, healthy percent]}
      deployment-circuit-breaker: {label: Portal deployment circuit breaker, type: boolean, words: [deployment circuit breaker, circuit breaker]}
      deployment-circuit-breaker-rollback: {label: Portal deployment circuit breaker rollback, type: boolean, words: [deployment circuit breaker rollback, breaker rollback]}
      network-assign-public-ip: {label: Portal network assign public ip, type: boolean, words: [network assign public ip, public ip]}
      service-namespace: {label: Portal service namespace, type: text, words: [service namespace], values: {ecs: []}}
      scalable-dimension: {label: Portal scalable dimension, type: text, words: [scalable dimension], values: {'ecs:service:DesiredCount': []}}
      minimum-replicas: {label: Portal minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Portal maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      log-retention: {label: Portal log retention, type: duration, unit: d, words: [log retention, keeps, kept, retained, retention]}
      port: {label: Portal port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  plan-review:
    label: Plan review
    aliases: [plan review, plan review worker, plan review service, plan review task, plan review ecs service, permits plan review, permits plan review service, permits plan review task, permits plan review ecs service]
    properties:
      family: {label: Plan review family, type: text, words: [family], values: {plan-review-worker: []}}
      requires-compatibilities: {label: Plan review requires compatibilities, type: text, words: [requires compatibilities], values: {FARGATE: []}}
      network-mode: {label: Plan review network mode, type: text, words: [network mode], values: {host: [], bridge: [], awsvpc: []}}
      cpu: {label: Plan review CPU, type: cpu, words: [cpu, cores, vcpus]}
      memory: {label: Plan review memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      ephemeral-storage-size: {label: Plan review ephemeral storage size, type: size, unit: GiB, words: [ephemeral storage size, storage size]}
      launch-type: {label: Plan review launch type, type: text, words: [launch type], values: {fargate: [], ec2: []}}
      replicas: {label: Plan review replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      execute-command: {label: Plan review execute command, type: boolean, words: [execute command]}
      wait-for-steady-state: {label: Plan review wait for steady state, type: boolean, words: [wait for steady state, steady state]}
  portal-cpu-scaling-policy:
    label: Portal cpu scaling policy
    aliases: [portal cpu scaling policy, portal cpu autoscaling policy, portal cpu policy, permits portal cpu scaling policy, permits portal cpu autoscaling policy, permits portal cpu policy, portal cpu, scaling policy, autoscaling policy, policy]
    properties:
      service-namespace: {label: Portal cpu scaling policy service namespace, type: text, words: [service namespace], values: {ecs: []}}
      scalable-dimension: {label: Portal cpu scaling policy scalable dimension, type: text, words: [scalable dimension], values: {'ecs:service:DesiredCount': []}}
      target-tracking-scaling-policy-value: {label: Portal cpu scaling policy target tracking scaling policy value, type: integer, words: [target tracking scaling policy value, target tracking scaling policy, scaling policy]}
      target-tracking-scaling-policy-scale-in-cooldown: {label: Portal cpu scaling policy target tracking scaling policy scale in cooldown, type: duration, unit: s, words: [target tracking scaling policy scale in cooldown, in cooldown]}
      target-tracking-scaling-policy-scale-out-cooldown: {label: Portal cpu scaling policy target tracking scaling policy scale out cooldown, type: duration, unit: s, words: [target tracking scaling policy scale out cooldown, out cooldown]}
  infrastructure:
    label: Infrastructure
    aliases: [infrastructure, aws provider, infrastructure service, permits infrastructure, aws, stack]
    properties:
      region: {label: Infrastructure region, type: text, words: [region], values: {us-east-1: [virginia], us-east-2: [ohio], us-west-2: [oregon], eu-west-1: [ireland], eu-west-2: [london], eu-central-1: [frankfurt], ap-northeast-1: [tokyo], ap-southeast-1: [singapore], ap-southeast-2: [sydney]}}
  audit:
    label: Audit
    aliases: [audit, audit service, permits audit]
    properties:
      log-retention: {label: Audit log retention, type: duration, unit: d, words: [log retention, keeps, kept, retained, retention]}
      skip-destroy: {label: Audit skip destroy, type: boolean, words: [skip destroy]}
  http-5xx-alarm:
    label: Http 5xx alarm
    aliases: [http 5xx alarm, http 5xx metric alarm, http 5xx cloudwatch alarm, http 5xx alert, permits http 5xx alarm, permits http 5xx metric alarm, permits http 5xx cloudwatch alarm, permits http 5xx alert, http 5xx]
    properties:
      namespace: {label: Http 5xx alarm namespace, type: text, words: [namespace], values: {AWS/ApplicationELB: []}}
      statistic: {label: Http 5xx alarm statistic, type: text, words: [statistic], values: {Sum: []}}
      comparison-operator: {label: Http 5xx alarm comparison operator, type: text, words: [comparison operator], values: {GreaterThanThreshold: []}}
      threshold: {label: Http 5xx alarm threshold, type: integer, words: [threshold]}
      period: {label: Http 5xx alarm period, type: duration, unit: s, words: [period]}
      evaluation-periods: {label: Http 5xx alarm evaluation periods, type: integer, words: [evaluation periods]}
      actions: {label: Http 5xx alarm actions, type: boolean, words: [actions]}
  db-connections-alarm:
    label: Db connections alarm
    aliases: [db connections alarm, db connections metric alarm, db connections cloudwatch alarm, db connections alert, db connection alarm, db connection metric alarm, db connection cloudwatch alarm, db connection alert, permits db connections alarm, permits db connections metric alarm, permits db connections cloudwatch alarm, permits db connections alert, database connections alarm, database connections metric alarm, database connections cloudwatch alarm, database connections alert, database connection alarm, database connection metric alarm, database connection cloudwatch alarm, database connection alert, permits database connections alarm, permits database connections metric alarm, permits database connections cloudwatch alarm, permits database connections alert, db connections]
    properties:
      namespace: {label: Db connections alarm namespace, type: text, words: [namespace], values: {AWS/RDS: []}}
      statistic: {label: Db connections alarm statistic, type: text, words: [statistic], values: {Maximum: []}}
      comparison-operator: {label: Db connections alarm comparison operator, type: text, words: [comparison operator], values: {GreaterThanThreshold: []}}
      threshold: {label: Db connections alarm threshold, type: integer, words: [threshold]}
      period: {label: Db connections alarm period, type: duration, unit: s, words: [period]}
      evaluation-periods: {label: Db connections alarm evaluation periods, type: integer, words: [evaluation periods]}
  permits-stack:
    label: Permits stack
    aliases: [permits stack, permits stack service]
    properties:
      region: {label: Permits stack region, type: text, words: [region], values: {us-east-1: [virginia], us-east-2: [ohio], us-west-2: [oregon], eu-west-1: [ireland], eu-west-2: [london], eu-central-1: [frankfurt], ap-northeast-1: [tokyo], ap-southeast-1: [singapore], ap-southeast-2: [sydney]}}
      portal-desired-count: {label: Permits stack portal desired count, type: integer, words: [portal desired count, portal desired]}
      portal-max-tasks: {label: Permits stack portal max tasks, type: integer, words: [portal max tasks, portal maximum tasks, portal tasks]}
      instance-type: {label: Permits stack instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {db.r6g.large: [r6g.large]}}
      db-backup-retention: {label: Permits stack db backup retention, type: duration, unit: d, words: [db backup retention, backup retention, keeps, kept, retained, retention]}
      ecs-exec: {label: Permits stack ecs exec, type: boolean, words: [ecs exec]}
